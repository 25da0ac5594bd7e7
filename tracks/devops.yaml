name: DevOps
category: Best Practices
category_default: true
order: 10
description: >-
  Take a parcel tracker from source to release, and look before every leap. Build with make, pack and
  verify it, then describe it for Compose, Kubernetes and Terraform. No daemon, cluster or cloud account is needed.
trains: [ci_cd]

files:
  src/header.sh: &header |
    #!/bin/sh
    VERSION=1.4.0
  src/track.sh: &track |
    echo "Parcel $1 is on its way (tracker $VERSION)"

steps:
  - id: one-way-to-build
    topic: One way to build
    note: >-
      Releases of the tracker have been put together by hand, and no two were alike. A `Makefile` lists *targets*, each with the files that it
      is made from and a recipe. Run it twice: the second time it sees that nothing has changed, and does nothing.
    needs: [make]
    files:
      Makefile: "build/tracker: src/header.sh src/track.sh\n\tmkdir -p build\n\tcat src/header.sh src/track.sh > build/tracker\n\tchmod +x build/tracker\n"
    command: make
    trains: [ci_cd]
    check:
      describe: "`build/tracker` is built, and runs."
      all:
        - {expected: the built tracker to report on a parcel, script: build/tracker P42, equals: Parcel P42 is on its way (tracker 1.4.0)}
    wrong: [make -n]
    right: [make build/tracker]

  - id: a-stale-build
    topic: The stale build
    note: >-
      Somebody edited the `Makefile`, and since then a release has gone out with the wrong version number. make rebuilds a target only when a
      file named after its colon is newer. If you use an editor, keep the tab that starts each line of the recipe.
    needs: [make]
    files:
      Makefile: "build/tracker: src/track.sh\n\tmkdir -p build\n\tcat src/header.sh src/track.sh > build/tracker\n\tchmod +x build/tracker\n"
    challenge:
      goal: Fix the `Makefile` so that `build/tracker` is rebuilt when either of its source files changes, and not otherwise.
      nudge: Compare the files that the recipe reads with the ones that make has been told about.
      tool: Add the missing file after the colon. A second line for the same target, with no recipe, does that too.
    command: |-
      echo 'build/tracker: src/header.sh' >> Makefile
    lesson: make
    check:
      describe: A change to either source file causes a rebuild, and no change causes none.
      all:
        - expected: a rebuild after the version changes
          script: make -s build/tracker && touch -t 202001010000 build/tracker src/track.sh && echo VERSION=9.9.9 >> src/header.sh && make -s build/tracker && build/tracker P42
          contains: [tracker 9.9.9]
        - expected: a rebuild after the tracking code changes
          script: make -s build/tracker && touch -t 202001010000 build/tracker src/header.sh && echo 'echo changed' >> src/track.sh && make -s build/tracker && build/tracker P42
          contains: [changed]
        - {expected: nothing to do when nothing has changed, script: make -s build/tracker && make -q build/tracker}
    wrong: [make -B, "echo '.PHONY: build/tracker' >> Makefile"]
    right: ["sed '1s|$| src/header.sh|' Makefile > Makefile.new && mv Makefile.new Makefile"]

  - id: tests-that-never-ran
    topic: The tests that never ran
    note: >-
      The pipeline has been green for months, because `make test` only says that `test` is up to date. There is a folder of that name, and make
      takes every target for a file. `.PHONY` marks a target as an action, to be run every time.
    needs: [make]
    files:
      Makefile: "test:\n\tsh test/smoke.sh\n"
      test/smoke.sh: |
        sh -n src/track.sh && echo 'The smoke test passed'
    command: |-
      echo '.PHONY: test' >> Makefile && make test
    lesson: make
    trains: [testing]
    check:
      describe: "`make test` really runs `test/smoke.sh`, and fails when that does."
      all:
        - {expected: "`make test` to run a new smoke test", script: make -s test, files: {test/smoke.sh: "echo 'a new test ran'\n"}, contains: [a new test ran]}
        - {expected: "`make test` to fail when the test does", script: make -s test, files: {test/smoke.sh: "exit 1\n"}, exit: 2}
    wrong: [sh test/smoke.sh]

  - id: pack-it-up
    topic: Pack it up
    skills: [archives]
    note: >-
      Build once, and send that same *artefact* to every server. `tar` bundles files with their permissions: `c` creates, `z` compresses, and `f`
      names the archive. Swap the `c` for `t` to list what is inside, or for `x` to extract it.
    needs: [tar, gzip]
    files:
      src/header.sh: *header
      src/track.sh: *track
    command: tar -czf source.tar.gz src
    check:
      describe: "`source.tar.gz` is a compressed archive of the `src` folder."
      all:
        - {expected: an archive compressed with gzip, probe: gzip -t source.tar.gz}
        - {expected: both source files in the archive, probe: tar -tzf source.tar.gz, contains: [src/header.sh, src/track.sh]}
        - {expected: "only `src` in the archive, under that name", probe: tar -tzf source.tar.gz, matches: '^((\./)?src/.*\n?)+$'}
    wrong:
      - tar -cf source.tar.gz src
      - tar -czf source.tar.gz src test
      - line: tar -czf source.tar.gz "$PWD/src"
        why: An archive keeps the path that it was given, so this one unpacks into a copy of all your folders.
    right: [tar -cf - src | gzip > source.tar.gz, tar czf source.tar.gz ./src/*]

  - id: one-file-back
    topic: One file from the backup
    skills: [archives]
    note: >-
      The list of depots has been emptied by mistake. Last night's backup has it, but also has yesterday's rates, and extracting overwrites files
      without asking.
    needs: [tar, gzip]
    files:
      config/depots.txt: "Leeds\nCardiff\nPerth\n"
      config/rates.txt: "small 3\nlarge 7\n"
    setup: |
      tar -czf backup.tar.gz config
      echo '# no depots' > config/depots.txt
      printf 'small 4\nlarge 8\n' > config/rates.txt
    challenge:
      goal: Restore `config/depots.txt` from `backup.tar.gz`, and keep today's `config/rates.txt`.
      nudge: List the archive first. You can ask for a single member, by exactly the name that the list shows.
      tool: "`tar` with `-x`, and the member's path after the archive's name."
    command: tar -xzf backup.tar.gz config/depots.txt
    check:
      describe: The depots are back, and the rates are still today's.
      all:
        - {expected: the three depots from the backup, file: config/depots.txt, equals: "Leeds\nCardiff\nPerth"}
        - {expected: today's rates to be kept, file: config/rates.txt, equals: "small 4\nlarge 8"}
    wrong: [tar -xzf backup.tar.gz, tar -tzf backup.tar.gz]
    right: [mkdir old && tar -xzf backup.tar.gz -C old && cp old/config/depots.txt config]

  - id: fingerprints
    topic: Take fingerprints
    skills: [compare-files]
    note: >-
      A *checksum* is a fingerprint of a file's bytes: change one, and it changes beyond recognition. Publish a list of them beside your downloads,
      and anyone can test their copies against it with `-c`. On macOS the command is `shasum -a 256`.
    dir: downloads
    files:
      downloads/tracker-linux.bin: "tracker 1.4.0 for Linux\n"
      downloads/tracker-macos.bin: "tracker 1.4.0 for macOS\n"
    command: sha256sum *.bin > SHA256SUMS
    bsd: shasum -a 256 *.bin > SHA256SUMS
    trains: [security]
    check:
      describe: "`SHA256SUMS` lists the SHA-256 checksum of both downloads."
      all:
        - {expected: the checksum of the Linux download, file: SHA256SUMS, contains: [aaac00e2e48340dd76b8079a3aa9aed01f52505e2ece1c99921596b5e3f10a91]}
        - {expected: the checksum of the macOS download, file: SHA256SUMS, contains: [8cdfbfbde160293a2f4f0246040281e45325b51f7a31a987588b86ae452a7058]}
        - expected: a list that passes `-c`, with each download under its own name
          script: &verify sha256sum -c SHA256SUMS || shasum -a 256 -c SHA256SUMS
          matches: '(?ms)(^(\./)?tracker-(linux|macos)\.bin: OK$.*){2}'
    wrong:
      - cksum *.bin > SHA256SUMS
      - line: echo old > SHA256SUMS; sha256sum * > SHA256SUMS
        why: "`*` matches the list itself once it exists, and a list can never hold its own checksum."
    right: [sha256sum --tag *.bin > SHA256SUMS || shasum -a 256 --tag *.bin > SHA256SUMS]

  - id: trust-but-verify
    topic: One of these is not right
    skills: [compare-files]
    note: Three plug-ins have come from a mirror, with their maker's list of checksums. The files are all the same size, and one was altered on the way.
    dir: mirror
    files:
      mirror/labels.bin: "plug-in build 7f3a91\n"
      mirror/routes.bin: "plug-in build 22c8e0\n"
      mirror/scales.bin: "plug-in build b05d47\n"
      mirror/SHA256SUMS: |
        e61df376ce0550f9c6184079d99d46d640af9f5500b1d6e9bc0f33974f86dd21  labels.bin
        3909de47b65c1b6fa606fc0354fb10257094f86e531ff15ac70d5c66e053dfc1  routes.bin
        dd93dbfb950dd542e330303b9b2278e28f0e04b5fd9f3bd8283e0a9ab226323e  scales.bin
    challenge:
      goal: Find the plug-in that does not match `SHA256SUMS`, and delete it. Keep the other two.
      nudge: The tool that writes such a list can also read one, and report on each file.
      tool: "`sha256sum` with `-c` (on macOS, `shasum -a 256 -c`), and then `rm`."
    command: sha256sum -c SHA256SUMS || rm routes.bin
    bsd: shasum -a 256 -c SHA256SUMS || rm routes.bin
    check:
      describe: The altered plug-in is gone, and the two good ones are still there.
      all:
        - {expected: "the two good plug-ins, and not the altered one", probe: "find . -name '*.bin' -size +0", any_order: true, equals: "./labels.bin\n./scales.bin"}
        - {expected: "the altered plug-in to be deleted, and not only emptied", absent: routes.bin}
        - {expected: the number of copies of the altered plug-in to be 0, probe: grep -rl 'build 22c8e0' . | wc -l, squeeze: true, equals: "0"}
    wrong: [mv routes.bin routes.old, rm labels.bin, rm labels.bin routes.bin scales.bin, "cat /dev/null > routes.bin"]
    right: [rm ./routes.bin]

  - id: what-compose-sees
    topic: What Compose will really run
    note: >-
      `compose.yaml` describes the tracker's containers, with gaps such as `${TAG}` that are filled from the file `.env`. This prints the finished
      description and starts nothing, so it is the first thing to run when a container is not as you expected.
    needs: [docker compose]
    dir: stack
    files: &stack
      stack/.env: "TAG=1.4.0\n"
      stack/compose.yaml: &compose |
        services:
          tracker:
            image: example/tracker:${TAG}
            environment:
              LOG_LEVEL: warn
              QUEUE: queue:6379
          queue:
            image: redis:7
    command: docker compose config
    lesson: docker compose
    trains: [docker, docker_compose]
    check:
      describe: Your command prints the stack with its tag filled in.
      all:
        - {expected: "both images, with the tracker's tag filled in", output: true, contains: ["example/tracker:1.4.0", "redis:7"]}
        - {expected: "the tag to come from `.env`, whatever it is", again: true, files: {.env: "TAG=2.0.7\n"}, contains: ["example/tracker:2.0.7"]}
    wrong: [cat compose.yaml, "sed 's/${TAG}/1.4.0/' compose.yaml"]
    right: [docker compose config --format json]

  - id: only-on-your-laptop
    topic: Only on your laptop
    note: >-
      You want chattier logs while you work, without changing the file that everyone shares. Compose also reads `compose.override.yaml` if there is
      one, and lays it over the first. It has the same shape, and needs only what differs.
    needs: [docker compose]
    dir: stack
    files: *stack
    challenge:
      goal: Write `compose.override.yaml` so that the `tracker` service has `LOG_LEVEL` set to `debug`. Leave `compose.yaml` and the `queue` service as they are.
      nudge: Repeat the path of keys down to that one setting, indented with spaces, and then look at the merged result.
      tool: "`services`, `tracker` and `environment` as nested keys, then `docker compose config` to check."
    command: |-
      cat > compose.override.yaml <<'EOF'
      services:
        tracker:
          environment:
            LOG_LEVEL: debug
      EOF
    lesson: docker compose
    check:
      describe: In the merged stack, only the tracker's log level has changed.
      all:
        - {expected: "`compose.yaml` unchanged", file: compose.yaml, equals: *compose}
        - expected: "the tracker at level `debug`, with its image and its queue as before"
          script: docker compose config
          contains: ["LOG_LEVEL: debug", "QUEUE: queue:6379", "image: example/tracker:1.4.0\n"]
          lacks: ["LOG_LEVEL: warn"]
          matches: 'queue:\s+image: redis:7\s'
    wrong:
      - |-
        echo 'services: {queue: {environment: {LOG_LEVEL: debug}}}' > compose.override.yaml
      - |-
        echo 'services: {tracker: {image: "example/tracker:latest", environment: [LOG_LEVEL=debug]}}' > compose.override.yaml
      - |-
        echo 'services: {tracker: {environment: [LOG_LEVEL=debug]}, queue: {environment: [LOG_LEVEL=debug]}}' > compose.override.yaml
    right:
      - |-
        echo 'services: {tracker: {environment: [LOG_LEVEL=debug]}}' > compose.override.yaml

  - id: draft-a-manifest
    topic: Let kubectl write the YAML
    note: >-
      Production runs on Kubernetes, which is told what to run in *manifests*. Nobody writes those from memory. `--dry-run=client` builds the object
      without contacting any cluster, and `-o yaml` prints it, ready to be reviewed and committed.
    needs: [kubectl]
    command: kubectl create deployment tracker --image=example/tracker:1.4.0 --replicas=2 --dry-run=client -o yaml > deployment.yaml
    lesson: kubectl create
    trains: [kubernetes]
    check:
      describe: "`deployment.yaml` describes a Deployment called `tracker`, with two replicas of `example/tracker:1.4.0`."
      all:
        - {expected: a Deployment with two replicas of that image, file: deployment.yaml, contains: ["kind: Deployment", "replicas: 2\n", "image: example/tracker:1.4.0\n", "matchLabels:"]}
        - {expected: the Deployment itself to be called `tracker`, file: deployment.yaml, matches: '(?m)^metadata:\n( .*\n)* {2,4}name: tracker$'}
    wrong:
      - kubectl create deployment tracker --image=example/tracker:1.4.0 --dry-run=client -o yaml > deployment.yaml
      - kubectl create deployment tracker --image=example/tracker:1.4.0 --replicas=20 --dry-run=client -o yaml > deployment.yaml
      - kubectl create deployment web --image=example/tracker:1.4.0 --replicas=2 --dry-run=client -o yaml > deployment.yaml
    right: [kubectl create deploy tracker -r 2 --image example/tracker:1.4.0 --dry-run=client -oyaml | tee deployment.yaml]

  - id: one-base-two-places
    topic: Staging and production
    note: >-
      Copied manifests drift apart. With *Kustomize* there is one base, and each environment has a small *overlay* of differences.
      `kubectl kustomize k8s/staging` prints what staging would get, and its overlay is a good model.
    needs: [kubectl]
    files:
      k8s/base/kustomization.yaml: &base "resources:\n  - deployment.yaml\n"
      k8s/base/deployment.yaml: |
        apiVersion: apps/v1
        kind: Deployment
        metadata:
          name: tracker
        spec:
          replicas: 1
          selector:
            matchLabels: {app: tracker}
          template:
            metadata:
              labels: {app: tracker}
            spec:
              containers:
                - name: tracker
                  image: example/tracker:1.3.0
      k8s/staging/kustomization.yaml: |
        resources:
          - ../base
        namespace: staging
        replicas:
          - name: tracker
            count: 2
        images:
          - name: example/tracker
            newTag: 1.5.0-rc1
      k8s/production/: ""
    challenge:
      goal: Add an overlay in `k8s/production` that runs 5 replicas of the base, with the image tag `1.4.0`, in the namespace `production`. Leave the base and staging alone.
      nudge: It is one file, and differs from staging's in three values.
      tool: A `kustomization.yaml` with `resources`, `namespace`, `replicas` and `images`, checked with `kubectl kustomize`.
    command: |-
      cat > k8s/production/kustomization.yaml <<'EOF'
      resources:
        - ../base
      namespace: production
      replicas:
        - name: tracker
          count: 5
      images:
        - name: example/tracker
          newTag: 1.4.0
      EOF
    lesson: kubectl kustomize
    check:
      describe: The production overlay gives five replicas of 1.4.0 in its own namespace, and the base and staging are unchanged.
      all:
        - expected: five replicas of 1.4.0 in the namespace `production`
          script: kubectl kustomize k8s/production
          contains: ["namespace: production\n", "replicas: 5\n", "image: example/tracker:1.4.0\n"]
        - {expected: the base unchanged, file: k8s/base/deployment.yaml, contains: ["replicas: 1", "tracker:1.3.0"]}
        - {expected: the base's own kustomization unchanged, file: k8s/base/kustomization.yaml, equals: *base}
        - {expected: staging's overlay unchanged, file: k8s/staging/kustomization.yaml, contains: ["namespace: staging", "count: 2", 1.5.0-rc1]}
        - expected: a change to the base to reach production
          script: kubectl kustomize k8s/production
          files: {k8s/base/kustomization.yaml: "resources: [deployment.yaml]\ncommonAnnotations: {from: base}\n"}
          contains: ["from: base"]
    wrong:
      - cp k8s/staging/kustomization.yaml k8s/production
      - sed 's/staging/production/; s/ 2$/ 5/; s/1.5.0-rc1/1.4.0/' k8s/staging/kustomization.yaml > k8s/production/kustomization.yaml && rm k8s/staging/*
      - cp k8s/base/deployment.yaml k8s/production && sed 's|../base|deployment.yaml|; s/staging/production/; s/ 2$/ 5/; s/1.5.0-rc1/1.4.0/' k8s/staging/kustomization.yaml > k8s/production/kustomization.yaml
    right: ["sed 's/staging/production/; s/count: 2/count: 5/; s/1.5.0-rc1/1.4.0/' k8s/staging/kustomization.yaml > k8s/production/kustomization.yaml"]

  - id: plan-first
    topic: Plan first
    note: >-
      Terraform compares what `main.tf` asks for with its *state*, a record of what it has made, and plans the difference. Saving the plan means that
      what you review is exactly what gets applied. These servers are stand-ins that exist only in the state file, so they cost nothing.
    needs: [terraform]
    dir: infra
    files:
      infra/main.tf: &main-tf |
        variable "servers" {
          type    = number
          default = 2
        }

        resource "terraform_data" "server" {
          count = var.servers
          input = "tracker-${count.index}"
        }
    command: terraform init && terraform plan -out=tfplan
    lesson: terraform plan
    trains: [terraform]
    check:
      describe: "`tfplan` is a saved plan to create two servers."
      all:
        - {expected: a saved plan to create two servers, script: terraform show -no-color tfplan, contains: ["2 to add, 0 to change, 0 to destroy"]}
    wrong: [terraform init && terraform plan > tfplan]

  - id: scale-up
    topic: The Christmas rush
    note: >-
      Two servers are running, and December needs more. A `variable` can be set from outside, with `-var NAME=VALUE` when you plan. `terraform apply`
      with a saved plan's name carries out that plan, and nothing else.
    needs: [terraform]
    dir: live
    files:
      live/main.tf: *main-tf
    setup: |
      cd live
      terraform init
      terraform plan -out=tfplan
      terraform apply tfplan
      rm tfplan
    challenge:
      goal: Bring the number of servers to four without editing `main.tf`. Save the plan as `tfplan` and read it before you carry it out.
      nudge: A plan changes nothing by itself. It should say that there are two to add, and none to destroy.
      tool: "`terraform plan` with `-var` and `-out`, and then `terraform apply`."
    command: terraform plan -var servers=4 -out=tfplan && terraform apply tfplan
    lesson: terraform apply
    check:
      describe: Terraform's state has four servers, the plan is in `tfplan`, and `main.tf` is unchanged.
      all:
        - {expected: four servers in the state, script: terraform state list, contains: ["terraform_data.server[3]"], lines: 4}
        - {expected: "`main.tf` unchanged", file: main.tf, equals: *main-tf}
        - {expected: the plan to have been saved as `tfplan`, file: tfplan}
        - {expected: "`tfplan` to be the plan that added the servers", script: terraform show -no-color tfplan, matches: '[1-9] to add'}
    wrong:
      - terraform plan -var servers=4 -out=tfplan
      - terraform apply -var servers=4 -auto-approve
      - line: terraform plan -var servers=4 > tfplan && terraform apply -var servers=4 -auto-approve
        why: "`>` saves the words of a plan, which Terraform cannot apply. What was carried out was a new one."
    right: [echo 'servers = 4' > terraform.tfvars && terraform plan -out=tfplan && terraform apply tfplan]

  - id: release-day
    topic: Release day
    skills: [archives, compare-files]
    note: >-
      Version 1.5.0 is ready. The `build` folder still holds an old tracker, and beside it a debugging log that must never leave the building.
      Make a release that a stranger could verify.
    needs: [make, tar, gzip]
    dir: release
    files:
      release/src/header.sh: "#!/bin/sh\nVERSION=1.5.0\n"
      release/src/track.sh: *track
      release/build/tracker: "#!/bin/sh\nVERSION=1.4.0\n"
      release/build/debug.log: "Customers' addresses, from a test run.\n"
      release/Makefile: "build/tracker: src/header.sh src/track.sh\n\tcat src/header.sh src/track.sh > build/tracker\n\tchmod +x build/tracker\n"
    setup: touch -t 202001010000 release/build/tracker
    challenge:
      goal: >-
        Bring the build up to date. Pack `build/tracker`, under that path and with no other file, into `tracker-1.5.0.tar.gz`. Then record the
        archive's SHA-256 checksum in `SHA256SUMS`.
      nudge: Each move uses the result of the one before, so the order is build, pack, fingerprint.
      tool: "`make`, `tar` with `-czf`, and `sha256sum` (on macOS, `shasum -a 256`) with `>`."
    command: make && tar -czf tracker-1.5.0.tar.gz build/tracker && sha256sum tracker-1.5.0.tar.gz > SHA256SUMS
    bsd: make && tar -czf tracker-1.5.0.tar.gz build/tracker && shasum -a 256 tracker-1.5.0.tar.gz > SHA256SUMS
    check:
      describe: The archive holds only the new tracker, and `SHA256SUMS` verifies it.
      all:
        - {expected: the tracker alone in the archive, probe: tar -tzf tracker-1.5.0.tar.gz, matches: '^((\./)?build/\n)?(\./)?build/tracker$'}
        - {expected: version 1.5.0 in the archive, probe: tar -xzOf tracker-1.5.0.tar.gz, contains: [VERSION=1.5.0, is on its way]}
        - {expected: the archive named in `SHA256SUMS`, file: SHA256SUMS, matches: '\b[0-9a-f]{64} [ *](\./)?tracker-1\.5\.0\.tar\.gz|SHA256 \((\./)?tracker-1\.5\.0\.tar\.gz\)'}
        - {expected: the checksum to match the archive, script: *verify}
    wrong:
      - tar -czf tracker-1.5.0.tar.gz build/tracker && sha256sum tracker-1.5.0.tar.gz > SHA256SUMS
      - make && tar -czf tracker-1.5.0.tar.gz build && sha256sum tracker-1.5.0.tar.gz > SHA256SUMS
      - make && tar -czf tracker-1.5.0.tar.gz build/tracker && sha256sum build/tracker > SHA256SUMS
    right:
      - make -s && tar -cf - ./build/tracker | gzip > tracker-1.5.0.tar.gz && { sha256sum *.gz || shasum -a 256 *.gz; } > SHA256SUMS
      - make && tar czf tracker-1.5.0.tar.gz build/tracker && { sha256sum --tag *.gz || shasum -a 256 --tag *.gz; } > SHA256SUMS
