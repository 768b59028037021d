# A public site: Caddy for TLS, Gammonhall, and PostgreSQL. Put DOMAIN and POSTGRES_PASSWORD in .env beside this file.
name: gammonhall

services:
  proxy:
    image: caddy:2
    restart: unless-stopped
    # UDP is for HTTP/3, which Caddy offers to browsers.
    ports: ["80:80", "443:443", "443:443/udp"]
    environment:
      DOMAIN: ${DOMAIN:?set DOMAIN to the name of the site}
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data
    networks: [front]
    depends_on: [site]

  site:
    build: ..
    restart: unless-stopped
    init: true
    stop_grace_period: 20s
    environment:
      GAMMONHALL_DATABASE: postgresql://gammonhall@database/gammonhall
      # Apart from the URL, where some characters would need escaping.
      PGPASSWORD: ${POSTGRES_PASSWORD:?set POSTGRES_PASSWORD to a long random text}
      GAMMONHALL_WORKERS: ${WORKERS:-2}
      GAMMONHALL_PUBLIC_URL: https://${DOMAIN}
      GAMMONHALL_TRUSTED_PROXIES: 172.29.24.0/24
    ulimits:
      nofile: 65536
    networks: [front, back]
    depends_on:
      database:
        condition: service_healthy

  database:
    image: postgres:17
    restart: unless-stopped
    command: [postgres, -c, max_connections=200]
    environment:
      POSTGRES_USER: gammonhall
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD}
    volumes:
      - database:/var/lib/postgresql/data
    networks: [back]
    healthcheck:
      test: [CMD, pg_isready, -h, 127.0.0.1, -U, gammonhall]
      interval: 5s
      retries: 12

networks:
  front:
    # Without it Docker relays IPv6 visitors, who then all have the gateway's address and share its limits.
    # It needs Docker Engine 27 or later.
    enable_ipv6: true
    ipam:
      config:
        - subnet: 172.29.24.0/24
        - subnet: fd67:616d:6d6f::/64
  back:
    internal: true

volumes:
  certificates:
  database:
