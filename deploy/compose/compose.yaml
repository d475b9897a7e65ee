# A whole site on one machine. Settings come from .env beside this file: see docs/operating.md.
name: samegrid

x-service: &service
  restart: unless-stopped
  logging:
    driver: local # Rotates its files, which the default driver does not.

x-samegrid: &samegrid
  <<: *service
  build:
    context: ../..
    dockerfile: deploy/Dockerfile
  env_file: .env
  environment:
    DATABASE_URL: postgresql://samegrid:${POSTGRES_PASSWORD:?set it in .env}@postgres/samegrid
    REDIS_URL: redis://redis:6379/0
    SAMEGRID_SECRET_KEY: ${SAMEGRID_SECRET_KEY:?set it in .env}
    # Docker picks the network from these. No server can be reached from another machine.
    SAMEGRID_TRUSTED_PROXIES: 10.0.0.0/8,172.16.0.0/12,192.168.0.0/16
  volumes:
    - data:/data
  depends_on:
    postgres:
      condition: service_healthy
    redis:
      condition: service_healthy
  init: true
  stop_grace_period: 20s
  read_only: true
  tmpfs: /tmp
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  ulimits:
    nofile: 65536

services:
  server-1: # It uses every core, so a machine needs no second.
    <<: *samegrid
    ports: ["127.0.0.1:8001:8000"] # For /metrics.
    healthcheck:
      test:
        - CMD
        - python
        - -c
        - from urllib.request import urlopen; urlopen("http://127.0.0.1:8000/readyz", timeout=8)
      interval: 10s
      timeout: 10s
      start_period: 2m

  worker:
    <<: *samegrid
    command: [worker]

  caddy:
    <<: *service
    image: caddy:2.11
    environment:
      SAMEGRID_PUBLIC_URL: ${SAMEGRID_PUBLIC_URL:?set it in .env}
      SAMEGRID_SERVERS: server-1:8000
    # IPv4 only: over IPv6, Docker would show all players as one address, with one set of limits.
    ports:
      - 0.0.0.0:80:80
      - 0.0.0.0:443:443
      - 0.0.0.0:443:443/udp
    volumes:
      - ../Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data
    healthcheck:
      test: [CMD, nc, -z, 127.0.0.1, "80"]
      interval: 10s
    ulimits:
      nofile: 262144

  postgres:
    <<: *service
    image: postgres:17-bookworm
    environment:
      POSTGRES_USER: samegrid
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?set it in .env}
    volumes:
      - postgres:/var/lib/postgresql/data
    shm_size: 256mb
    healthcheck:
      # By TCP, since a new database first runs for a moment on its socket alone.
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, samegrid]
      interval: 5s
      start_period: 1m

  redis:
    <<: *service
    image: redis:7
    command: [redis-server, --save, ""] # It holds nothing that the database lacks.
    healthcheck:
      test: [CMD, redis-cli, ping]
      interval: 5s

volumes:
  certificates:
  data:
  postgres:
