# Builds connect4-server with the page inside it. compose.yaml runs it behind Caddy.
FROM rust:1-bookworm AS build
WORKDIR /source
# The tools have layers of their own, so that an upgrade does not compile them again.
COPY scripts/lib/tools.sh scripts/lib/
RUN bash -ec 'source scripts/lib/tools.sh; need_rust; need_trunk'
COPY Cargo.lock .
RUN bash -ec 'source scripts/lib/tools.sh; need_wasm_bindgen'
COPY . .
# The address that the page will have, which is used only for the previews of links.
ARG SITE_URL=.
RUN scripts/build
RUN cargo build --locked --release --no-default-features --features embedded-page --bin connect4-server

FROM debian:bookworm-slim
RUN useradd --system --user-group connect4 && install -d -o connect4 -g connect4 -m 700 /var/lib/connect4
COPY --from=build /source/target/release/connect4-server /usr/local/bin/
USER connect4
# The database is connect4.db in this folder.
WORKDIR /var/lib/connect4
VOLUME /var/lib/connect4
EXPOSE 8080
ENTRYPOINT ["connect4-server", "--listen", "0.0.0.0:8080"]
