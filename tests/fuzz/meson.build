targets = files('fuzz.c', 'sealed.c', 'vassal.c')

# Only clang has libFuzzer. Other compilers still check the code.
if cc.get_id() == 'clang'
  executable('fuzz', targets, importer_sources, c_args: where, link_args: '-fsanitize=fuzzer',
    dependencies: [engine, pixbuf, vips], build_by_default: false)
else
  static_library('fuzz', targets, c_args: where, dependencies: engine)
endif
