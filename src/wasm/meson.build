flags = ['-O3', '-flto', '-msimd128', '-mbulk-memory', '-mnontrapping-fptoint']
# The kernels are written in vectors, and say where to unroll. The compiler's own attempts only make the module larger.
compile_flags = flags + ['-fno-unroll-loops', '-fno-vectorize', '-fno-slp-vectorize', '-DCLEP_API=__attribute__((used))']
link_flags = flags + [
  '--no-entry',
  # Binaryen would merge the kernels into one function, and leave an engine too few registers for each.
  '-sBINARYEN_EXTRA_PASSES=--one-caller-inline-max-function-size=60',
  '-sSTANDALONE_WASM',
  '-sALLOW_MEMORY_GROWTH',
  '-sINITIAL_MEMORY=262144',
  '-sTOTAL_STACK=131072',
  '-sMALLOC=emmalloc',
]

executable('solver', solver_sources, picture_sources, 'exports.c', 'heap.c',
  name_suffix: 'wasm',
  include_directories: [public_headers, private_headers],
  c_args: compile_flags,
  link_args: link_flags,
)

# The same on a shared memory, for threads. Each worker has an instance, and gives it a stack of its own. Workers never
# allocate, so the C library for one thread will do.
executable('shared', solver_sources, picture_sources, 'exports.c', 'heap.c', 'workers.c',
  name_suffix: 'wasm',
  include_directories: [public_headers, private_headers],
  c_args: compile_flags + ['-matomics', '-mmutable-globals'],
  link_args: link_flags + [
    '-matomics',
    '-mmutable-globals',
    '-Wl,--shared-memory,--import-memory,--no-check-features,--export=__stack_pointer',
  ],
)
