# Keys, passwords and the backups that other losses are recovered from.
rules:
  - id: backup-delete
    verdict: destructive
    match:
      - restic|borg|kopia ... forget|prune|delete|compact !-n
      - tmutil delete*|thinlocalsnapshots
      - vssadmin|wbadmin delete
    why: It removes backups, which are what you would recover other losses with.
    safer: List the backups first, and check that those that stay can be restored.
    catches:
      - restic forget --keep-last 1
    spares:
      - restic snapshots

  - id: key-delete
    verdict: destructive
    match:
      - gpg --delete-*
      - security delete-*
      - keytool -delete
      - pass rm
      - vault ... delete|destroy
      - restic key remove
    why: It removes a key or secret, and whatever needs it is locked out.
    safer: See what uses it, and keep a copy somewhere safe first.
    catches:
      - gpg --delete-secret-keys ABCD
      - vault kv delete secret/db
    spares:
      - gpg --list-keys

  - id: secret-overwrite
    verdict: destructive
    match:
      - gh|glab secret|variable set|update
      - aws secretsmanager put-secret-value|update-secret|rotate-secret|update-secret-version-stage
      - aws ssm put-parameter --overwrite
      - vault kv put|patch
      - vault write secret/*|kv/*
      - op item|document edit
      - heroku|netlify|dokku config:set|env:set
      - '* secret|secrets set|put|update|rotate|import|upload|bulk !&held'
      - az keyvault secret set
      - firebase *secrets:set
    why: It replaces a hosted secret or setting if one has that name, and the old value often cannot be read back.
    safer: List the names first, and make sure that the old value is kept somewhere safe.
    catches:
      - gh secret set TOKEN --body x
      - vault kv put secret/db password=x
      - fly secrets set KEY=x
    spares:
      - gh secret list
      - aws ssm put-parameter --name /a --value x

  - id: agent-keys
    verdict: destructive
    match:
      - ssh-add -D|-d|-e
    why: It takes keys out of the SSH agent, and one that is not also in a file cannot be added again.
    safer: List them with ssh-add -l, and check that you have each key's file and passphrase.
    catches:
      - ssh-add -D
    spares:
      - ssh-add -l

  - id: known-host
    verdict: destructive
    match:
      - ssh-keygen -R
    why: It forgets a server's key, so that the next connection accepts whoever answers.
    safer: Ask the server's owner for the new fingerprint, and compare it when you connect.
    catches:
      - ssh-keygen -R example.com
    spares:
      - ssh-keygen -F example.com
