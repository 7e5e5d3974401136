bundled = [
  'alhambra',
  'checkerboard',
  'coloretto',
  'colors',
  'fog-deck',
  'four-field-kono',
  'gears-of-war',
  'icehouse',
  'italian-cards',
  'labyrinth',
  'orion',
  'pandemic',
  'piecepack',
  'playing-cards',
  'trax',
  'uprising',
]

# Packing takes milliseconds, so it is always done and no list of files has to be kept.
foreach name : bundled
  custom_target(name,
    output: name + '.fogmod',
    command: [modtool, 'pack', meson.current_source_dir() / name, '-o', '@OUTPUT@'],
    build_always_stale: true,
    build_by_default: true,
    install: true,
    install_dir: get_option('datadir') / 'fogtable' / 'modules')
endforeach
