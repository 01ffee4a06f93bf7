FROM node:24-bookworm-slim AS base
# Prisma's migration engine needs OpenSSL, and picks its build by it while installing.
RUN apt-get update \
  && apt-get install -y --no-install-recommends ca-certificates openssl \
  && rm -rf /var/lib/apt/lists/*
WORKDIR /app

FROM base AS build
COPY . .
RUN npm ci && npm run build && npm prune --omit=dev

FROM base
COPY --from=build /app/package.json /app/prisma.config.ts ./
COPY --from=build /app/node_modules node_modules
COPY --from=build /app/prisma prisma
COPY --from=build /app/dist dist
RUN install -d -o node -g node /data
ENV HOST=0.0.0.0 PORT=4000 USHER_DATA_DIR=/data
USER node
EXPOSE 4000
HEALTHCHECK --interval=10s --start-period=60s \
  CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.PORT}/readyz`).then((r) => process.exit(r.ok ? 0 : 1))"]
CMD ["node", "dist/cli/main.js"]
