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
    environment:
      DATABASE_URL: postgresql://usher:${POSTGRES_PASSWORD:?set it in .env}@postgres/usher
      USHER_SECRET: ${USHER_SECRET:?set it in .env}
      USHER_OPERATOR_KEY: ${USHER_OPERATOR_KEY:?set it in .env}
      USHER_PUBLIC_URL: ${USHER_PUBLIC_URL:-http://localhost:${PORT:-4000}}
      SMTP_URL: ${SMTP_URL:-}
      USHER_MAIL_FROM: ${USHER_MAIL_FROM:-}
    depends_on:
      postgres:
        condition: service_healthy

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
