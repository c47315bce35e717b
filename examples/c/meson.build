project('dam-break', 'c', default_options: ['buildtype=release'])

# Found through pkg-config where it is installed, or else built from subprojects/clepsydra.
clepsydra = dependency('clepsydra')
executable('dam-break', 'dam-break.c', dependencies: clepsydra)
executable('threads', 'threads.c', 'pool.c', dependencies: [clepsydra, dependency('threads')])
