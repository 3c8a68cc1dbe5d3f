# docs/running.md shows how to build and run this.

FROM docker.io/library/node:22-bookworm-slim AS site
WORKDIR /garnet/web
COPY web .
# The site draws the portraits that the characters' files describe.
COPY crates/characters/src ../crates/characters/src
RUN npm ci --omit=dev --no-audit --no-fund && npm run build

FROM docker.io/library/rust:1.95-bookworm AS binary
WORKDIR /garnet
COPY . .
COPY --from=site /garnet/web/dist /site
RUN GARNET_WEB_DIST=/site cargo build --release --locked

FROM docker.io/library/debian:bookworm-slim
RUN useradd --uid 10001 garnet && install --directory --owner garnet --mode 700 /data
COPY --from=binary /garnet/target/release/garnet /usr/local/bin/garnet
USER garnet
# Every command then finds the data in its default folder, garnet-data.
WORKDIR /data
VOLUME /data
EXPOSE 8080
ENTRYPOINT ["garnet", "serve", "--listen", "0.0.0.0:8080"]
