solver_sources += files(
  'arena.c',
  'layout.c',
  'team.c',
)
