base_sources = files(
  'buffer.c',
  'date.c',
  'error.c',
  'lines.c',
  'notes.c',
  'random.c',
  'sink.c',
  'source.c',
  'span.c',
  'union_find.c',
  'utf8.c',
)
