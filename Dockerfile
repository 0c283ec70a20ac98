# scripts/check-package.ts reads the install, the start and the health check from this file, and runs them.

# The full image has the compiler that SQLite needs where it has no prebuilt binary.
FROM node:24-bookworm AS build
WORKDIR /app
COPY . .
RUN npm ci --omit=dev

FROM node:24-bookworm-slim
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
