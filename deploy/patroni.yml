# One PostgreSQL host of a cluster that fails over. Its name, addresses and passwords come from
# PATRONI_* variables, which docs/operations.md lists.
scope: usher

bootstrap:
  dcs:
    # A primary that has been silent for this many seconds is replaced.
    ttl: 20
    loop_wait: 2
    retry_timeout: 8
    # A sale is acknowledged only once a standby has it, and only that standby may take over.
    synchronous_mode: true
    postgresql:
      use_pg_rewind: true
  initdb:
    - encoding: UTF8
    - locale: C.UTF-8
    - data-checksums

postgresql:
  parameters:
    unix_socket_directories: ''
  pg_hba:
    - host all all samenet scram-sha-256
    - host replication all samenet scram-sha-256
