# Databases, and the framework commands that reset them.
texts:
  sql-removes:
    ignoring: &strings '''[^'']*''|(?m:(?:^|\s)-- .*)|/\*[^!][^*]*\*/'
    finds: '(?i)(?:^|[;(\n]|\bexplain +analyze|\bbegin)\s*(?:drop\s+\w|reset\s+master|purge\s+binary|truncate\s+\S|delete\s+from\b)|\balter\s+table\b[^;]*\bdrop\s'
  sql-updates-all:
    ignoring: *strings
    finds: '(?i)(?:^|[;\n])\s*update\s+\S+\s+set\b[^;]*'
    except: '(?i)\bwhere\b'
  mongo-removes:
    finds: '\.(?:drop|dropDatabase|dropIndex\w*|dropUser|dropAll\w+|deleteMany|remove)\s*\(|\.updateMany\s*\(\s*\{\s*\}'
  cypher-removes:
    ignoring: *strings
    finds: '(?i)\b(?:delete|drop)\s'
  admin-command:
    finds: '(?im)^\s*(?:(?:disable|shutdown|del|clear) +(?:server|frontend|backend|sessions?|table|map|acl)\b|set +server .*\b(?:maint|drain)\b|flush_?all\b)'
  redis-removes:
    finds: '(?im)^\s*flush(?:all|db)(?:\s|$)'
rules:
  - id: sql-remove
    verdict: destructive
    match:
      - sqlite3 ... .restore*
      - psql|mysql|sqlite3|heroku|gcloud|supabase|prisma|rails|mssql-cli|trino|beeline|spark-sql|duckdb|sqlcmd|invoke-sqlcmd|sqlplus|cqlsh|clickhouse*|cockroach|snowsql|bq|usql|litecli|turso|wrangler|influx|snow|db2|isql|sqlcl|hive|presto|impala-shell|ysqlsh|vsql|pscale %sql-removes
      - cypher-shell %cypher-removes
      - psql|mysql|sqlite3|duckdb|sqlcmd|invoke-sqlcmd|sqlplus|cockroach|snowsql|bq|usql %sql-updates-all
    why: The statement removes or overwrites stored data, and only a backup brings it back.
    safer: Check which database you are connected to, look at what it holds, and take a dump first.
    catches:
      - psql -c 'DROP TABLE a'
      - echo 'truncate a;' | mysql shop
      - sqlite3 a.db 'UPDATE users SET admin = 1'
      - docker exec db psql -U app -c 'delete from a'
    spares:
      - psql -c "SELECT 'DROP TABLE a'"
      - sqlite3 a.db 'UPDATE a SET b = 1 WHERE id = 2'
      - mysql -e 'SELECT TRUNCATE(1.5, 0)'

  - id: database-drop
    verdict: destructive
    match:
      - dropdb|dropuser|pg_dropcluster|pg_resetwal
      - mysqladmin ... drop
      - pg_restore -c|--clean
      - mongorestore --drop
      - mongosh %mongo-removes
      - redis-cli $ %redis-removes
      - redis-cli flushall|flushdb|del|unlink
      - splunk clean
    why: It removes or overwrites what a server stores, and only a backup brings it back.
    safer: Check which server you are connected to, and take a backup first.
    catches:
      - dropdb shop
      - redis-cli -h cache FLUSHALL
      - mongosh shop --eval 'db.dropDatabase()'
    spares:
      - redis-cli get flushall-count
      - mongosh --eval 'db.a.find()'

  - id: server-control
    verdict: destructive
    match:
      - mysqladmin ... shutdown
      - socat|nc|telnet %admin-command
      - redis-cli shutdown|replicaof|slaveof|failover
      - redis-cli config set|rewrite
      - redis-cli debug segfault|sleep|crash*|reload|restart
    why: It stops a running server, empties it or changes how it works, for everything that is connected.
    safer: Check which server you are connected to, and note its present settings.
    catches:
      - redis-cli shutdown
      - redis-cli config set dir /tmp
      - echo 'disable server web/a' | socat stdio /run/haproxy.sock
    spares:
      - redis-cli config get dir
      - echo 'show stat' | socat stdio /run/haproxy.sock

  - id: queue-drop
    verdict: destructive
    match:
      - kafka-topics* --delete
      - kafka-delete-records*
      - kafka-consumer-groups* --reset-offsets --execute
      - rabbitmqctl reset|force_reset|purge_queue|delete_queue|delete_vhost|forget_cluster_node
      - postsuper -d
    why: Messages that are waiting may be lost or skipped, and nobody is told.
    safer: Check which server you are connected to, and look at what is waiting first.
    catches:
      - kafka-topics.sh --delete --topic orders
      - postsuper -d ALL
    spares:
      - kafka-topics.sh --list

  - id: framework-reset
    verdict: destructive
    match:
      - rails ... db:drop*|db:reset|db:purge*|db:schema:load|db:migrate:reset|db:truncate_all|db:rollback|db:seed:replant
      - prisma migrate reset
      - prisma db push --force-reset|--accept-data-loss
      - django-admin flush|reset_db
      - django-admin migrate * zero
      - python *manage.py flush|reset_db
      - python *manage.py migrate * zero
      - php *artisan|*console migrate:fresh|migrate:reset|migrate:refresh|migrate:rollback|db:wipe|doctrine:*:drop
      - sequelize*|typeorm|knex db:drop|db:migrate:undo*|schema:drop|migrate:rollback
      - alembic downgrade
      - flask db downgrade
      - flyway|liquibase ... clean|dropall|drop-all
      - mix ecto.drop|ecto.reset
      - diesel|sqlx|dbmate|wp ... reset|drop
      - dotnet ef database drop
      - goose|dbmate|migrate ... down|down-to
      - heroku pg:reset
      - supabase db reset
    why: It drops or empties the application's tables, or undoes changes to them, in whichever database the settings point to.
    safer: Check the environment and the database address, and take a dump first.
    catches:
      - bundle exec rails db:drop
      - npx prisma migrate reset
      - python manage.py flush --noinput
      - php artisan migrate:fresh
    spares:
      - rails db:migrate
      - python manage.py migrate
