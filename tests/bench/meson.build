executable('relay', 'peers/relay.c', network_sources,
  dependencies: [engine, openssl, dependency('libuv', include_type: 'system'),
                 dependency('libwebsockets', include_type: 'system')])
