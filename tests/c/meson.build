# Tests reach inside the library. Each has its name, and any sources besides its own.
tests = {
  'arguments': [],
  'inspect': [],
  'methods': [],
  'picture': picture_sources,
  'pinned': [],
  'pressure': [],
  'property': [],
  'threads': files('../../examples/c/pool.c'),
  'transfer': [],
}
if get_option('b_sanitize').contains('address')
  tests += {'memory': []} # has the sanitizer refuse large allocations
endif

foreach name, sources : tests
  program = executable(name + '_test', name + '_test.c', sources,
    link_with: internals,
    include_directories: [public_headers, private_headers],
    dependencies: [maths, dependency('threads')],
    build_by_default: get_option('debug'),
  )
  test(name, program,
    args: name == 'pinned' ? files('../solver/pinned.txt') : [],
    protocol: name == 'picture' ? 'exitcode' : 'tap',
    env: {'UBSAN_OPTIONS': 'halt_on_error=1:print_stacktrace=1'},
    timeout: 600,
  )
endforeach
