# Two replicas behind one address, with PostgreSQL and Ollama. See docs/deployment.md.
name: shelftalk

services:
  app:
    build: .
    restart: unless-stopped
    deploy:
      replicas: 2
    environment:
      SHELFTALK_LOGINS: ${SHELFTALK_LOGINS:?set it in .env, as name:approver:password}
      SHELFTALK_API_TOKEN: ${SHELFTALK_API_TOKEN:-}
      SHELFTALK_DATABASE_URL: postgresql://shelftalk:${POSTGRES_PASSWORD:?set it in .env}@postgres/shelftalk
      SHELFTALK_MODEL: ${SHELFTALK_MODEL:-qwen3.5:4b}
      SHELFTALK_MODEL_SECONDS: ${SHELFTALK_MODEL_SECONDS:-60}
      SHELFTALK_MODEL_URL: http://ollama:11434
      SHELFTALK_PROXIES: 10.0.0.0/8,172.16.0.0/12,192.168.0.0/16
    volumes:
      - home:/home/shelftalk/data
    depends_on:
      postgres:
        condition: service_healthy

  proxy:
    image: caddy:2
    restart: unless-stopped
    ports:
      - 127.0.0.1:7860:80
    configs:
      - source: proxy
        target: /etc/caddy/Caddyfile
    depends_on: [app]

  postgres:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: shelftalk
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?set it in .env}
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, shelftalk]
      interval: 2s
      retries: 30

  ollama:
    image: ollama/ollama
    restart: unless-stopped
    environment:
      OLLAMA_NO_CLOUD: "1"
    volumes:
      - ollama:/root/.ollama
    healthcheck:
      test: [CMD, ollama, list]
      interval: 2s
      retries: 30

  # The app does not wait for this download: it answers routine questions without a model.
  pull-model:
    image: ollama/ollama
    command: [pull, "${SHELFTALK_MODEL:-qwen3.5:4b}"]
    environment:
      OLLAMA_HOST: ollama:11434
    depends_on:
      ollama:
        condition: service_healthy

configs:
  proxy:
    # An open page's events live in one process, so each address keeps to one replica.
    # A TLS proxy on the host is believed about the caller's address and scheme.
    content: |
      {
        servers {
          trusted_proxies static private_ranges
        }
      }
      :80 {
        reverse_proxy {
          dynamic a app 7860
          lb_policy client_ip_hash
          lb_try_duration 5s
          fail_duration 10s
        }
      }

volumes:
  home:
  postgres:
  ollama:
