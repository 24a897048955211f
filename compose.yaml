# On SQLite:      docker compose up -d
# On PostgreSQL:  docker compose --profile postgres up -d tapete-postgres
# Settings come from the shell or from a .env file here; docs/hosting.md describes them.

x-settings: &settings
  TAPETE_PUBLIC_URL:
  TAPETE_BASE_PATH:
  TAPETE_TRUSTED_PROXIES:
  TAPETE_CORS_ORIGINS:
  TAPETE_GAMES:
  TAPETE_WORDS_FILE:
  TAPETE_REGISTRATION:
  TAPETE_COMPETITIONS:
  TAPETE_MAX_COMPETITIONS:
  TAPETE_RATE_LIMITS:
  TAPETE_SOLVER:
  TAPETE_KEEP_GUESTS_DAYS:
  TAPETE_KEEP_STEPS_DAYS:
  TAPETE_METRICS:
  TAPETE_LOG_LEVEL:

x-room: &room
  build: .
  restart: unless-stopped
  read_only: true
  tmpfs: [/tmp]
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  volumes: ["data:/data"]

services:
  tapete:
    <<: *room
    ports: ["${PORT:-8000}:8000"]
    environment: *settings

  tapete-postgres:
    <<: *room
    profiles: [postgres]
    ports: ["${PORT:-8001}:8000"]
    environment:
      <<: *settings
      TAPETE_DATABASE_URL: postgresql://tapete@postgres/tapete
      PGPASSWORD: ${POSTGRES_PASSWORD:-tapete}
    depends_on:
      postgres:
        condition: service_healthy

  # Publishes no port: only the room can reach it.
  postgres:
    image: postgres:17
    profiles: [postgres]
    restart: unless-stopped
    environment:
      POSTGRES_USER: tapete
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:-tapete}
    volumes: ["postgres:/var/lib/postgresql/data"]
    healthcheck:
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, tapete]
      interval: 2s
      retries: 30

volumes:
  data:
  postgres:
