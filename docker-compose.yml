name: fivesix

# The default password is for local use only. Set POSTGRES_PASSWORD before the
# first start, since the volume keeps the one that it was made with.
x-password: &password ${POSTGRES_PASSWORD:-local-only}

services:
  # The image brings its own health check.
  api:
    build:
      context: .
      args:
        VERSION: ${VERSION:-unknown}
    environment:
      FIVESIX_STORE: ${FIVESIX_STORE:-postgres://fivesix@db:5432/fivesix?sslmode=disable}
      # Kept out of the URL, where some characters would need escaping.
      PGPASSWORD: *password
      # The address inside the container. If you change it, change "ports" to match.
      FIVESIX_ADDR: ${FIVESIX_ADDR:-0.0.0.0:8080}
      # A proxy on this machine comes from the network's gateway, such as 172.18.0.1,
      # and not from 127.0.0.1. The log names the address at the first request.
      FIVESIX_TRUSTED_PROXIES:
      # Every other setting that `fivesix --help` lists is passed on too, if it is set.
      # A folder is one inside the container, so it needs a volume.
      FIVESIX_WORDS:
      FIVESIX_LANGUAGES:
      FIVESIX_ALLOW_VARIANTS:
      FIVESIX_PLAYER_LISTS:
      FIVESIX_NAME:
      FIVESIX_PUBLIC_URL:
      FIVESIX_FIRST_DAILY:
      FIVESIX_THEME:
      FIVESIX_FRAME_ANCESTORS:
      FIVESIX_OPERATOR_KEY:
      FIVESIX_OIDC_ISSUER:
      FIVESIX_OIDC_AUDIENCE:
      FIVESIX_RATE_LIMIT:
      FIVESIX_MAX_CONNECTIONS:
      FIVESIX_MAX_CLIENT_CONNECTIONS:
      FIVESIX_CORS_ORIGINS:
      FIVESIX_GAME_TTL:
      FIVESIX_UNUSED_TTL:
      FIVESIX_PLAYER_TTL:
      FIVESIX_MAX_GAMES:
      FIVESIX_METRICS_ADDR:
      FIVESIX_LOG_LEVEL:
    depends_on:
      db:
        condition: service_healthy
    ports:
      # Reachable from this machine only. Use "8080:8080" to serve others.
      - "127.0.0.1:8080:8080"
    restart: unless-stopped
    # Time for requests in flight to finish.
    stop_grace_period: 30s
    read_only: true
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]

  # No port is published: only the service talks to the database.
  db:
    image: postgres:17
    environment:
      POSTGRES_USER: fivesix
      POSTGRES_DB: fivesix
      POSTGRES_PASSWORD: *password
    volumes:
      - games:/var/lib/postgresql/data
    healthcheck:
      # Over TCP, because the server that sets up a new volume has only a socket.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=fivesix, --dbname=fivesix]
      interval: 5s
      timeout: 3s
      start_period: 30s
    restart: unless-stopped
    stop_grace_period: 1m
    security_opt: ["no-new-privileges:true"]

volumes:
  games:
