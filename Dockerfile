FROM node:22-bookworm-slim AS build
WORKDIR /source
COPY . .
RUN npm pack --silent --pack-destination /tmp

FROM node:22-bookworm-slim
RUN --mount=from=build,source=/tmp,target=/packed \
    npm install --global --no-audit --no-fund /packed/parley-*.tgz \
    && npm cache clean --force \
    && install --directory --owner=node --group=node /data
USER node
ENV HOST=0.0.0.0 PORT=8080 PARLEY_DATA=/data
VOLUME /data
EXPOSE 8080
HEALTHCHECK CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.PORT}/healthz`).then((reply) => process.exit(reply.ok ? 0 : 1))"]
# With PARLEY_CONNECTOR=on it starts `parley connector` too, whose stores go in /data/connector.
CMD ["parley-relay"]
