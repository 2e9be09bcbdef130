# Copy this file to config.yaml in the folder where the bot runs. Every key is
# optional but the token. The environment variable named beside a key wins over it.

# The bot token, from the Bot page of your application in Discord's portal (DISCORD_TOKEN).
token: ""

# Or a file that holds the token, such as a container secret (DISCORD_TOKEN_FILE).
token_file: ""

# Where records and unfinished games are kept (SIMON_DATABASE).
database: simon.db

# The folder for daily backups; if empty, "backups" beside the database (SIMON_BACKUP_DIR).
backup_dir: ""

# How many backups to keep; 0 takes none (SIMON_BACKUP_KEEP).
backup_keep: 7

# Games and lobbies that may be live at once (SIMON_MAX_GAMES).
max_games: 10000

# An address such as 127.0.0.1:9090 for /healthz and /metrics; if empty, off (SIMON_LISTEN).
listen: ""

# debug, info, warn or error (SIMON_LOG_LEVEL).
log_level: info

# text or json (SIMON_LOG_FORMAT).
log_format: text

# The origin of Discord's API, or of a REST proxy or a stand-in (SIMON_API_URL).
api_url: https://discord.com
