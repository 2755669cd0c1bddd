base_sources = files(
  'buffer.c',
  'error.c',
  'lines.c',
  'random.c',
  'sink.c',
  'source.c',
  'span.c',
  'union_find.c',
  'utf8.c',
)
