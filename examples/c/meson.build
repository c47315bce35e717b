project('dam-break', 'c', default_options: ['buildtype=release'])

# Found through pkg-config where it is installed, or else built from subprojects/clepsydra.
executable('dam-break', 'dam-break.c', dependencies: dependency('clepsydra'))
