# PostgreSQL, two nodes and a TLS proxy. docs/operators/deploy.md has the steps.

x-service: &service
  restart: unless-stopped
  logging:
    driver: local

# The image brings its own health check.
x-node: &node
  <<: *service
  build:
    context: ..
    dockerfile: deploy/Dockerfile
  environment:
    TUOMARI_DB: postgresql://tuomari@postgres/tuomari
    PGPASSWORD: ${POSTGRES_PASSWORD:?Set POSTGRES_PASSWORD in deploy/.env}
    TUOMARI_WORKERS: ${TUOMARI_WORKERS:-1}
    # A node publishes no port, and the proxy overwrites what a client claims to be.
    TUOMARI_TRUSTED_PROXIES: "*"
  depends_on:
    postgres:
      condition: service_healthy
  read_only: true
  tmpfs: [/tmp]
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  stop_grace_period: 30s

services:
  postgres:
    <<: *service
    image: postgres:15
    environment:
      POSTGRES_USER: tuomari
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?Set POSTGRES_PASSWORD in deploy/.env}
      POSTGRES_INITDB_ARGS: --data-checksums
    volumes: ["ledger:/var/lib/postgresql/data"]
    shm_size: 256m
    healthcheck:
      # Over TCP, which opens only once the first start has made the database.
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, tuomari]
      interval: 5s
      retries: 24

  node1: *node
  node2: *node

  proxy:
    <<: *service
    image: nginx:stable-alpine
    ports: ["80:80", "443:443"]
    volumes:
      - ./nginx.conf:/etc/nginx/nginx.conf:ro
      - ./tls:/etc/nginx/tls:ro
    depends_on:
      node1:
        condition: service_healthy
      node2:
        condition: service_healthy
    healthcheck:
      test: [CMD, wget, -q, -O, /dev/null, "http://127.0.0.1/health"]
      interval: 10s

volumes:
  ledger:
