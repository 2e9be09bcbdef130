FROM golang:1.27 AS build
WORKDIR /src
COPY go.mod go.sum ./
RUN go mod download
COPY . .
ARG VERSION=""
RUN CGO_ENABLED=0 go build -trimpath -ldflags "-s -w -X main.release=$VERSION" -o /out/simon ./cmd/simon && mkdir /out/data

FROM scratch
COPY --from=build /etc/ssl/certs/ca-certificates.crt /etc/ssl/certs/
COPY --from=build /out/simon /simon
COPY --from=build --chown=65532:65532 /out/data /data
USER 65532:65532
WORKDIR /data
VOLUME /data
ENV SIMON_DATABASE=/data/simon.db SIMON_LISTEN=127.0.0.1:9090 TMPDIR=/data
HEALTHCHECK --interval=30s --timeout=5s --start-period=60s CMD ["/simon", "health"]
ENTRYPOINT ["/simon"]
