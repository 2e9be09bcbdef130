# Put DISCORD_TOKEN=... in a file named .env beside this one, then: docker compose up -d
services:
  simon:
    build: .
    restart: unless-stopped
    environment:
      DISCORD_TOKEN: ${DISCORD_TOKEN:?put DISCORD_TOKEN=... in .env}
    volumes:
      - data:/data
    read_only: true
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    stop_grace_period: 15s
    logging:
      driver: local # rotates

volumes:
  data:
