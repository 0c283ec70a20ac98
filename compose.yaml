services:
  arcanum:
    build: .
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
