services:
  arcanum:
    build: .
    # With a fixed name, a renamed folder cannot start a second bot beside the first.
    container_name: ${ARCANUM_NAME:-}-arcanum-1
    env_file: .env
    # These win over .env, so that the game stays on its volume and the health check finds it.
    environment:
      DATABASE_PATH: /data/arcanum.db
      HEALTH_HOST: 0.0.0.0
      HEALTH_PORT: 8080
    volumes:
      - data:/data
    init: true
    restart: unless-stopped
    read_only: true
    tmpfs: /tmp
    cap_drop: [ALL]
    security_opt: [no-new-privileges:true]
    logging:
      driver: local

volumes:
  data:
    # Left to Compose, the name follows the folder's, and a renamed folder starts an empty game. No default fits every
    # game that already runs, so the error gives the name that this folder's volume has.
    name: ${ARCANUM_NAME:?add the line ARCANUM_NAME=${COMPOSE_PROJECT_NAME} to .env}_data
