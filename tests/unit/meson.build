cmocka = dependency('cmocka', include_type: 'system')
where = '-DSOURCE_ROOT="@0@"'.format(meson.project_source_root())

support = static_library('support',
  files(
    'support/modules.c',
    'support/random_game.c',
    'support/recording.c',
    'support/tables.c',
    'support/thinking.c',
  ),
  c_args: where,
  dependencies: [engine, cmocka])

suites = [
  'actions',
  'card_opponent',
  'corpus',
  'decks',
  'forgery',
  'hex_maps',
  'labyrinth',
  'language',
  'last_turn',
  'lettering',
  'modules',
  'odds',
  'opponent',
  'ownership',
  'playouts',
  'random_play',
  'rules',
  'sandbox',
  'schema',
  'secrecy',
  'shuffles',
  'time_limit',
  'together',
  'traits',
  'twins',
  'veils',
]

foreach name : suites
  test(name,
    executable(name, name + '.c', c_args: where, link_with: support, dependencies: [engine, cmocka]),
    timeout: 300)
endforeach

test('upgrade',
  executable('upgrade', 'upgrade.c', upgrade_sources, c_args: where, link_with: support,
    dependencies: [engine, cmocka]),
  timeout: 300)

executable('record', 'record.c', link_with: support, dependencies: [engine, cmocka])

test('store', executable('store', 'store.c', c_args: '-Wno-missing-field-initializers',
  dependencies: [engine, store, cmocka]))

test('full_disk', executable('full_disk', 'full_disk.c', c_args: '-Wno-missing-field-initializers',
  dependencies: [engine, store, cmocka, dependency('sqlite3', include_type: 'system')]))
