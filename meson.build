project('clepsydra', 'c',
  version: '0.1.0',
  license: 'MIT',
  meson_version: '>=1.0',
  default_options: ['c_std=gnu11', 'buildtype=release', 'warning_level=2'],
)

# What every step runs over all the water is compiled with its small functions inlined, and the rest for size alone.
hot = files(
  'src/advect.c',
  'src/assemble.c',
  'src/blocks.c',
  'src/clumps.c',
  'src/collide.c',
  'src/density.c',
  'src/extend.c',
  'src/gather.c',
  'src/multigrid.c',
  'src/normalise.c',
  'src/operator.c',
  'src/pressure.c',
  'src/project.c',
  'src/retrace.c',
  'src/scatter.c',
  'src/sort.c',
  'src/surface.c',
)
cold = files(
  'src/arguments.c',
  'src/boundary.c',
  'src/contact.c',
  'src/deflect.c',
  'src/fluid.c',
  'src/level.c',
  'src/measure.c',
  'src/pendulum.c',
  'src/pockets.c',
  'src/reshape.c',
  'src/sites.c',
  'src/solids.c',
  'src/step.c',
  'src/storage.c',
  'src/water.c',
)
core = hot + cold
# Only the clock's module has these.
picture_hot = files('src/picture_blocks.c', 'src/picture_shade.c', 'src/picture_splat.c')
picture_cold = files('src/picture.c', 'src/picture_level.c')
picture = picture_hot + picture_cold
lean = files('src/lean.c')
# Everything but the clock's module has these.
extras = files(
  'src/inspect.c',
  'src/outline.c',
  'src/outline_kernels.c',
  'src/status.c',
  'src/methods/all.c',
  'src/methods/band.c',
  'src/methods/kernels.c',
  'src/methods/preconditioners.c',
  'src/methods/reseed.c',
  'src/methods/schemes.c',
  'src/methods/separation.c',
  'src/methods/transfer.c',
  'src/methods/viscosity.c',
)

include = include_directories('src')
# No fused multiply-add, so that every processor gives the same bits. Scratch arrays hold floats and integers in turn.
add_project_arguments('-ffp-contract=off', '-fno-math-errno', '-fno-strict-aliasing', language: 'c')

if host_machine.system() == 'emscripten' and not meson.is_subproject()
  flags = ['-Os', '-fno-unroll-loops', '-fno-vectorize', '-fno-slp-vectorize', '-flto', '-msimd128', '-mbulk-memory', '-mnontrapping-fptoint']
  link_flags = flags + [
    '--no-entry',
    '-Oz',
    # Binaryen would merge the kernels into one function, and leave an engine too few registers for each.
    '-sBINARYEN_EXTRA_PASSES=--one-caller-inline-max-function-size=60,--converge',
    '-sSTANDALONE_WASM',
    '-sALLOW_MEMORY_GROWTH',
    '-sINITIAL_MEMORY=262144',
    '-sTOTAL_STACK=131072',
    '-sMALLOC=emmalloc',
  ]
  fast = static_library('hot', hot, pic: false, c_args: flags)
  modules = {
    # Only what web/solver/fluid.js and picture.js call, so that the rest is left out.
    'clock': {'hot': picture_hot, 'cold': picture_cold + lean, 'flags': ['-DCLEP_API='], 'exports': [
      'add_spin', 'create', 'default_options', 'get_capacity', 'get_options', 'get_particles', 'get_swing', 'get_tank',
      'hang', 'mailbox', 'measure', 'move_pin', 'pour', 'remove_solid', 'resize', 'set_count', 'set_gravity',
      'set_options', 'set_solid', 'status_text', 'step', 'stir', 'take_picture', 'unhang',
    ]},
    'solver': {'hot': extras, 'cold': [], 'flags': ['-O3', '-DCLEP_API=__attribute__((used))'], 'exports': ['mailbox']},
  }
  foreach name, module : modules
    own_flags = flags + module['flags']
    small = static_library(name, cold, module['cold'], 'src/wasm.c', pic: false, c_args: own_flags + ['-Oz'])
    executable(name, module['hot'],
      name_suffix: 'wasm',
      link_whole: [fast, small],
      c_args: own_flags,
      link_args: link_flags + ['-sEXPORTED_FUNCTIONS=_clep_' + ',_clep_'.join(module['exports'])],
      include_directories: include,
    )
  endforeach
else
  maths = meson.get_compiler('c').find_library('m', required: false)
  library = library('clepsydra', core, extras,
    version: meson.project_version(),
    include_directories: include,
    dependencies: maths,
    gnu_symbol_visibility: 'hidden',
    install: true,
  )
  install_headers('src/clepsydra.h')
  import('pkgconfig').generate(library, description: 'Two-dimensional FLIP water')
  clepsydra_dep = declare_dependency(link_with: library, include_directories: include)
  meson.override_dependency('clepsydra', clepsydra_dep)
  if not meson.is_subproject()
    subdir('tests/c')
  endif
endif
