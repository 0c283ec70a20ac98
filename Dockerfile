# scripts/check-package.ts reads the install, the start and the health check from this file, and runs them.

# better-sqlite3 12 can abort if it is compiled for Node 24.19 or later: https://github.com/nodejs/node/issues/65446
ARG NODE_VERSION=24.18.1

# The full image has the compiler that SQLite needs where it has no prebuilt binary.
FROM node:${NODE_VERSION}-bookworm AS build
WORKDIR /app
COPY . .
# COPY keeps the modes of the clone, which may be private. The files stay root's, so the bot cannot change its own code.
RUN npm ci --omit=dev && chmod -R a+rX .

FROM node:${NODE_VERSION}-bookworm-slim
# The game brings Latin and Cyrillic letters. These draw heroes' names in the other scripts.
RUN apt-get update \
  && apt-get install --yes --no-install-recommends fonts-noto-core fonts-noto-cjk \
  && rm -rf /var/lib/apt/lists/* \
  && install -d -o node -g node -m 700 /data \
  && ln -s /app/dist/cli.js /usr/local/bin/arcanum
COPY --from=build /app /app
ENV NODE_ENV=production DATABASE_PATH=/data/arcanum.db HEALTH_HOST=0.0.0.0 HEALTH_PORT=8080
USER node
WORKDIR /data
VOLUME /data
HEALTHCHECK --start-period=60s --timeout=10s CMD ["node", "-e", "fetch('http://127.0.0.1:' + process.env.HEALTH_PORT).then(({ ok }) => process.exit(ok ? 0 : 1))"]
CMD ["node", "/app/dist/cli.js", "start"]
