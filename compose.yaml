# A server and a worker, with links in Postgres and the cache, limits and click stream in Redis.
# Put POSTGRES_PASSWORD (letters and digits) and SUREHOP_ADMIN_KEY in a file named .env, then run:
#
#   docker compose up --build

x-surehop: &surehop
  build: .
  restart: unless-stopped
  # Time to finish requests and store the clicks.
  stop_grace_period: 45s
  environment:
    SUREHOP_BASE_URL: ${SUREHOP_BASE_URL:-http://localhost:3000}
    SUREHOP_ADMIN_KEY: ${SUREHOP_ADMIN_KEY:?Set it in .env, to 16 characters or more}
    SUREHOP_TRUST_PROXY: ${SUREHOP_TRUST_PROXY:-}
    SUREHOP_WORKERS: ${SUREHOP_WORKERS:-1}
    SUREHOP_STORE: postgres://surehop:${POSTGRES_PASSWORD:?Set it in .env}@postgres/surehop
    SUREHOP_CACHE: redis://redis
    SUREHOP_LIMITER: redis://redis
    SUREHOP_CLICKS: redis://redis
    SUREHOP_SEND_NOTIFICATIONS: "off"
  depends_on:
    postgres:
      condition: service_healthy
    redis:
      condition: service_healthy

services:
  server:
    <<: *surehop
    command: [serve]
    ports:
      - 127.0.0.1:3000:3000
    healthcheck:
      test:
        [
          CMD,
          node,
          -e,
          "fetch('http://127.0.0.1:3000/healthz').then((r) => process.exit(r.ok ? 0 : 1))",
        ]
      interval: 10s

  worker:
    <<: *surehop
    command: [worker]

  postgres:
    image: postgres:18
    restart: unless-stopped
    environment:
      POSTGRES_USER: surehop
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?Set it in .env}
    volumes:
      - postgres:/var/lib/postgresql
    healthcheck:
      # Over TCP, because the server that the image runs to set itself up only has a socket.
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, surehop]
      interval: 2s
      retries: 30

  redis:
    image: redis:8
    restart: unless-stopped
    # The click stream has no TTL, so it is never evicted, and the append-only file keeps it.
    command:
      [redis-server, --appendonly, "yes", --maxmemory, 512mb, --maxmemory-policy, volatile-lfu]
    volumes:
      - redis:/data
    healthcheck:
      test: [CMD, redis-cli, ping]
      interval: 2s
      retries: 30

volumes:
  postgres:
  redis:
