# Infrastructure as code.
rules:
  - id: terraform-change
    verdict: destructive
    match:
      - terraform destroy|apply
      - terraform run-all destroy|apply
    unless:
      - terraform apply tfplan|*.tfplan $ !-destroy
    why: It changes or removes real infrastructure, or the record of it, without a plan that you have read.
    safer: Run terraform plan -out=tfplan, with -destroy to remove things, read it, and then terraform apply tfplan.
    catches:
      - terraform destroy
      - tofu -chdir=infra apply -auto-approve
    spares:
      - terraform apply tfplan
      - terraform plan -destroy
      - terraform destroy -help

  - id: terraform-state
    verdict: destructive
    match:
      - terraform taint|force-unlock
      - terraform state rm|push|mv
      - terraform workspace delete
    why: It changes Terraform's record of what exists, so the next apply may replace things or lose track of them.
    safer: Save the record with terraform state pull, and check that nobody else is applying.
    catches:
      - terraform state rm a.b
      - terraform force-unlock 1
    spares:
      - terraform state list

  - id: stack-destroy
    verdict: destructive
    match:
      - pulumi|cdk|cdktf|sst|serverless|sam|amplify|azd destroy|down|remove|delete !--preview-only
    why: It removes everything that the stack created, including its databases.
    safer: Preview the change, and check which stack and account are selected.
    catches:
      - pulumi destroy --yes
      - npx cdk destroy
      - serverless remove
    spares:
      - pulumi preview
      - pulumi destroy --preview-only
      - cdk diff

  - id: unread-rollout
    verdict: destructive
    match:
      - pulumi up -y|--yes
      - ansible ... -a=*state=absent*
    why: It changes or removes things on real machines without showing you which.
    safer: Preview it first, with pulumi preview or ansible --check.
    catches:
      - pulumi up --yes
    spares:
      - pulumi stack ls
