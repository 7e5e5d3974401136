shared_module('faulty_disk', 'support/faulty_disk.c', name_prefix: '')
shared_module('shifted_clock', 'support/shifted_clock.c', name_prefix: '')
