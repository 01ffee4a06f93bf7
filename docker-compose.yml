# Usher on PostgreSQL. docs/settings.md shows how to write the .env file that this reads.
name: usher

services:
  usher:
    build: .
    init: true
    restart: unless-stopped
    stop_grace_period: 30s
    ports:
      - '${PORT:-4000}:4000'
    # Every setting in .env reaches Usher, but for those that the container itself decides.
    env_file: .env
    environment: &settings
      HOST: 0.0.0.0
      PORT: 4000
      DATABASE_URL: ${DATABASE_URL:-postgresql://usher:${POSTGRES_PASSWORD:?set it in .env}@postgres/usher}
      USHER_SECRET: ${USHER_SECRET:?set it in .env}
      USHER_OPERATOR_KEY: ${USHER_OPERATOR_KEY:?set it in .env}
      USHER_PUBLIC_URL: ${USHER_PUBLIC_URL:-http://localhost:${PORT:-4000}}
    depends_on:
      postgres:
        condition: service_healthy

  # Two nodes, Redis and a proxy, in place of `usher`: docker compose --profile cluster up proxy
  proxy:
    profiles: [cluster]
    image: haproxy:2.6
    restart: unless-stopped
    ports:
      - '${PORT:-4000}:4000'
    environment:
      LISTEN: ':4000'
      NODE_1: node-1:4000
      NODE_2: node-2:4000
    volumes:
      - ./deploy/haproxy.cfg:/usr/local/etc/haproxy/haproxy.cfg:ro
    depends_on: [node-1, node-2]

  node-1: &node
    profiles: [cluster]
    build: .
    init: true
    restart: unless-stopped
    stop_grace_period: 30s
    env_file: .env
    environment:
      <<: *settings
      REDIS_URL: ${REDIS_URL:-redis://redis}
      # Docker's own networks. The nodes publish no port, so only the proxy comes from there.
      USHER_TRUSTED_PROXIES: ${USHER_TRUSTED_PROXIES:-10.0.0.0/8,172.16.0.0/12,192.168.0.0/16}
    depends_on:
      postgres:
        condition: service_healthy
      redis:
        condition: service_started

  node-2: *node

  redis:
    profiles: [cluster]
    image: redis:7
    restart: unless-stopped
    # It holds only hints and rate counters.
    command: ['redis-server', '--save', '']

  postgres:
    image: postgres:15
    restart: unless-stopped
    environment:
      POSTGRES_USER: usher
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?set it in .env}
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      # Over TCP, because the server that sets up a new volume answers on its socket alone.
      test: ['CMD', 'pg_isready', '--host=127.0.0.1', '--username=usher']
      interval: 2s
      retries: 30

volumes:
  postgres:
