# Runs the page and live games behind Caddy, which gets a certificate for CONNECT4_DOMAIN.
# See docs/internet.md.
name: connect4

services:
  server:
    build:
      context: .
      args:
        SITE_URL: https://${CONNECT4_DOMAIN:?set it to your domain, such as four.example.org}/
    command: ["--proxy", "172.30.4.2"]
    restart: unless-stopped
    volumes:
      - games:/var/lib/connect4
    networks:
      default:
        ipv4_address: 172.30.4.3

  caddy:
    image: caddy:2
    environment:
      CONNECT4_DOMAIN: ${CONNECT4_DOMAIN}
      CONNECT4_SERVER: server:8080
    restart: unless-stopped
    ports: ["80:80", "443:443", "443:443/udp"]
    volumes:
      - ./deploy/Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data
    networks:
      default:
        ipv4_address: 172.30.4.2

# The addresses are fixed, because --proxy takes an IP address.
networks:
  default:
    ipam:
      config:
        - subnet: 172.30.4.0/29

volumes:
  games:
  certificates:
