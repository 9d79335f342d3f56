# What --version prints: docker build --build-arg VERSION="$(git describe --tags --always)" .
ARG VERSION=unknown

FROM node:22 AS app
WORKDIR /src
COPY package.json package-lock.json .npmrc ./
COPY packages packages
COPY web web
RUN cd web && npm ci && npm run build

FROM golang:1.26 AS build
WORKDIR /src
COPY go.mod go.sum ./
RUN go mod download
COPY . .
COPY --from=app /src/web/dist web/dist
RUN tools/licenses.sh /notices && mkdir /data
ARG VERSION
RUN CGO_ENABLED=0 go build -trimpath -ldflags "-X main.version=$VERSION" -o bin/fivesix ./cmd/api

FROM scratch
ARG VERSION
LABEL org.opencontainers.image.title="Fivesix" \
      org.opencontainers.image.description="A Wordle-style game service" \
      org.opencontainers.image.version="$VERSION"
COPY --from=build /src/bin/fivesix /fivesix
COPY --from=build /notices/ /
# For a database whose certificate comes from a public authority.
COPY --from=build /etc/ssl/certs/ca-certificates.crt /etc/ssl/certs/
COPY --from=build /usr/share/doc/ca-certificates/copyright /licenses/ca-certificates.txt
# The default store is fivesix.db in the working folder. A new volume mounted here takes this owner.
COPY --from=build --chown=65532:65532 /data /data
WORKDIR /data
VOLUME /data
# The image has no /tmp for SQLite to spill into.
ENV SQLITE_TMPDIR=/data
USER 65532:65532
ENV FIVESIX_ADDR=0.0.0.0:8080
EXPOSE 8080
# The image has no shell or curl, so the binary checks itself.
HEALTHCHECK --interval=10s --timeout=5s --start-period=5s CMD ["/fivesix", "healthcheck"]
ENTRYPOINT ["/fivesix"]
