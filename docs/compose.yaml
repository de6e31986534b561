# Two servers on one PostgreSQL. A game dealt on port 3001 can be played and watched on port 3002.
# Copy this file to the top of the checkout. Put POSTGRES_PASSWORD= and a password of letters and digits into .env
# beside it, and run `docker compose up --build`.
x-server: &server
  build: .
  restart: unless-stopped
  environment:
    DATABASE_URL: postgresql://parlour:${POSTGRES_PASSWORD:?}@database/parlour
  depends_on:
    database:
      condition: service_healthy

services:
  one:
    <<: *server
    ports: ['3001:3000']
  two:
    <<: *server
    ports: ['3002:3000']
  database:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: parlour
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?}
    volumes: ['database:/var/lib/postgresql/data']
    healthcheck:
      test: ['CMD', 'pg_isready', '--host=127.0.0.1', '--username=parlour']
      interval: 2s
      retries: 30

volumes:
  database:
