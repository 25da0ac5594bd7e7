# Cloud and hosting tools. Their verbs are regular, so the rules name verbs and not services.
texts:
  deletes-record:
    finds: '(?i)action\W+delete'
  deleting-request:
    # An address that acts when it is posted to, or a GraphQL mutation.
    finds: '(?i)^[^\s{=]*/(?:_?(?:do|batch_?|bulk_?)?(?:delete|destroy|purge|remove|clear|flush|reset|revoke|cancel|disable|deactivate|terminate|shutdown|void|archive|rotate|restore)(?:[-_]\w+)*|_close)/?(?:\?|$|/[\w-]+$)|\bmutation\b[^{]*\{\s*\w*(?:delete|destroy|remove)'
rules:
  - id: aws-delete
    verdict: destructive
    match:
      - aws * delete*|terminate-*|remove-*|purge-*|deregister-*|destroy-*|batch-delete-*|schedule-key-deletion|close-account|release-address|admin-delete-*
      - aws s3 rm|rb
      - aws route53 change-resource-record-sets %deletes-record
    why: It deletes cloud resources, and most have no undo.
    safer: Check the account with aws sts get-caller-identity, and do a dry run where there is one.
    catches:
      - aws --profile prod ec2 terminate-instances --instance-ids i-1
      - aws s3 rb s3://a --force
    spares:
      - aws s3 rm s3://a/b --dryrun
      - aws ec2 describe-instances
      - aws s3 cp delete.txt s3://a

  - id: cloud-stop
    verdict: destructive
    match:
      - aws * stop-instances|reboot-instances|stop-db-*|reboot-db-*|failover-*
      - gcloud compute|sql instances stop|reset|restart
      - az vm|aks|webapp stop|deallocate
      - '* scale|*:scale ... 0|*=0 !&held'
      - aws autoscaling --desired-capacity ... 0
    why: It takes hosted machines out of service, for everyone who is using it.
    safer: Check which account is selected, and what runs on them.
    catches:
      - aws ec2 stop-instances --instance-ids i-1
      - gcloud compute instances reset web
      - heroku ps:scale web=0
    spares:
      - az vm start -n web
      - heroku ps:scale web=2

  - id: storage-delete
    verdict: destructive
    match:
      - gsutil|s3cmd|s5cmd|mc|azcopy rm|rb|del|remove
      - rclone purge|delete|deletefile|cleanup|dedupe|rmdirs !-n
      - hdfs|hadoop dfs|fs -rm|-rmr|-expunge
    why: It deletes stored files, which come back only if the store keeps versions or a bin.
    safer: List the same path first, and copy what matters.
    catches:
      - gsutil -m rm -r gs://a
      - rclone purge remote:a
    spares:
      - gsutil ls gs://a

  - id: cdn-purge
    verdict: destructive
    match:
      - aws cloudfront create-invalidation
      - fastly|akamai purge
    why: It empties the cache in front of a site, so every request goes to the servers behind it.
    safer: Purge only the paths that changed.
    catches:
      - fastly purge --all
    spares:
      - aws cloudfront list-invalidations

  - id: cloud-delete
    verdict: destructive
    match:
      - gcloud|az|doctl|oci|ibmcloud|hcloud|linode-cli|scw|openstack|vultr-cli|civo|databricks|pscale|neonctl|turso|atlas|wrangler|railway|supabase ... delete|delete-*|destroy|purge|terminate|rm
      - bq|vercel|fly|netlify|railway rm|remove|destroy|down
      - fly|vercel|heroku * destroy|delete|rm|remove
      - heroku|netlify|firebase|dokku *destroy|*:delete|*:remove
      - remove-az*|remove-s3*|remove-ec2*|remove-rds*
    why: It deletes something hosted, with any data in it, and most such deletions have no undo.
    safer: Check which account and project are selected, and save a copy of it first.
    catches:
      - gcloud sql instances delete db
      - az group delete -n rg
      - heroku apps:destroy web
      - fly apps destroy web
    spares:
      - gcloud compute instances list
      - az group delete --help
      - gcloud help compute instances delete

  - id: forge-delete
    verdict: destructive
    match:
      - gh|glab * delete|delete-asset|remove
      - gh repo deploy-key|autolink delete
      - gh|glab api -X=delete|--method=delete
    why: It deletes a repository, release or setting for everyone who uses it.
    safer: View it first, and keep a copy.
    catches:
      - gh repo delete me/app --yes
      - gh api -X DELETE repos/me/app
    spares:
      - gh pr create --title delete
      - gh repo view

  - id: forge-change
    verdict: destructive
    match:
      - gh|glab repo archive
      - gh repo edit --visibility
      - gh workflow disable
      - gh run cancel
    why: It changes what everyone else can see or do in the repository, or stops its checks.
    safer: Check the repository with gh repo view, and tell those who use it.
    catches:
      - gh repo edit --visibility public
      - gh workflow disable ci.yml
    spares:
      - gh workflow list

  - id: http-delete
    verdict: destructive
    match:
      - curl -X=delete|--request=delete
      - wget --method=delete
      - wget --method ... delete
      - http|https|xh|xhs|curlie delete
      - invoke-restmethod|invoke-webrequest -method=delete
    why: It asks a server to delete what the address names.
    safer: Fetch the same address first, to see what it is.
    catches:
      - curl -X DELETE https://example.com/items
      - curl -XDELETE localhost:9200/logs
      - http -a ann:x DELETE example.com/items/1
    spares:
      - curl https://example.com/delete

  - id: http-action
    verdict: destructive
    match:
      - curl -X=p*|--request=p*|-d|--data*|--json %deleting-request
      - http|https|xh|xhs post|put|patch %deleting-request
      - curl -X=purge|--request=purge
    why: The request asks a server to delete, replace or end something.
    safer: Check which server it goes to, and look up what the request would match first.
    catches:
      - curl -X POST localhost:9200/logs/_delete_by_query
      - curl example.com/graphql -d 'mutation { deleteUser(id:1) }'
    spares:
      - curl -X POST example.com/items -d note=delete
      - curl -X POST example.com/reset.css

  - id: payment-refund
    verdict: destructive
    match:
      - stripe refunds|payouts create
    why: It moves money, and that cannot be called back.
    safer: Look the payment up first, and try it in test mode.
    catches:
      - stripe refunds create --charge ch_1
    spares:
      - stripe refunds list
