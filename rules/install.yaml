managers:
  - { program: apt-get, install: sudo apt-get install }
  - { program: dnf, install: sudo dnf install }
  - { program: pacman, install: sudo pacman -S }
  - { program: apk, install: sudo apk add }
  - { program: brew, install: brew install }
  - { program: winget, install: winget install --exact --id }

programs:
  bash: { packages: { any: bash, winget: "" }, url: "https://www.gnu.org/software/bash/" }
  curl: { packages: { any: curl, winget: cURL.cURL }, url: "https://curl.se/download.html" }
  docker:
    packages: { pacman: docker docker-compose, apk: docker-cli docker-cli-compose, winget: Docker.DockerDesktop }
    url: https://docs.docker.com/get-started/get-docker/
  docker compose:
    test: docker compose version
    packages: { pacman: docker docker-compose, apk: docker-cli docker-cli-compose, winget: Docker.DockerDesktop }
    url: https://docs.docker.com/compose/install/
  file: { packages: { any: file, winget: "" } }
  free: { packages: { apt-get: procps, dnf: procps-ng, pacman: procps-ng, apk: procps-ng } }
  gh:
    packages: { any: gh, pacman: github-cli, apk: github-cli, winget: GitHub.cli }
    url: https://cli.github.com/
  git: { packages: { any: git, winget: Git.Git }, url: "https://git-scm.com/downloads" }
  gzip: { packages: { any: gzip, winget: "" } }
  jq: { packages: { any: jq, winget: jqlang.jq }, url: "https://jqlang.org/download/" }
  kubectl:
    packages: { pacman: kubectl, apk: kubectl, brew: kubectl, winget: Kubernetes.kubectl }
    url: https://kubernetes.io/docs/tasks/tools/
  less: { packages: { any: less, winget: "" } }
  lsof: { packages: { any: lsof, winget: "" } }
  make: { packages: { any: make, winget: "" }, url: "https://www.gnu.org/software/make/" }
  man: { packages: { any: man-db, apk: mandoc, brew: "", winget: "" } }
  nano: { packages: { any: nano, winget: "" } }
  node:
    packages: { any: nodejs, brew: node, winget: OpenJS.NodeJS.LTS }
    url: https://nodejs.org/en/download
  npm: &npm
    packages: { any: npm, brew: node, winget: OpenJS.NodeJS.LTS }
    url: https://nodejs.org/en/download
  npx: *npm
  perl: { packages: { any: perl, winget: "" } }
  openssl: { packages: { any: openssl, winget: "" } }
  pgrep: &procps
    packages: { apt-get: procps, dnf: procps-ng, pacman: procps-ng, apk: procps-ng }
  pkill: *procps
  ps: *procps
  pwsh:
    packages: { apk: powershell, brew: powershell, winget: Microsoft.PowerShell }
    url: https://learn.microsoft.com/powershell/scripting/install/installing-powershell
  python3:
    packages: { any: python3, apt-get: python3 python3-venv, pacman: python, brew: python, winget: Python.Python.3.13 }
    url: https://www.python.org/downloads/
  python3 -m venv:
    test: python3 -m ensurepip --version
    packages: { apt-get: python3-venv }
    url: https://www.python.org/downloads/
  rsync: { packages: { any: rsync, winget: "" } }
  shellcheck:
    packages: { any: shellcheck, dnf: ShellCheck, winget: koalaman.shellcheck }
    url: https://www.shellcheck.net/
  sqlite3:
    packages: { any: sqlite, apt-get: sqlite3, winget: SQLite.SQLite }
    url: https://sqlite.org/download.html
  ss: { packages: { apt-get: iproute2, dnf: iproute, pacman: iproute2, apk: iproute2 } }
  ssh:
    packages: { any: openssh, apt-get: openssh-client, dnf: openssh-clients, apk: openssh-client, winget: "" }
    url: https://www.openssh.com/portable.html
  /usr/sbin/sshd: # By its path, as an ordinary user's PATH may lack that folder.
    packages: { any: openssh-server, pacman: openssh, brew: "", winget: "" }
    url: https://www.openssh.com/portable.html
  tar: { packages: { any: tar, brew: "", winget: "" } }
  terraform:
    packages: { pacman: terraform, brew: hashicorp/tap/terraform, winget: Hashicorp.Terraform }
    url: https://developer.hashicorp.com/terraform/install
  tmux: { packages: { any: tmux, winget: "" } }
  tree: { packages: { any: tree, winget: "" } }
  vim: { packages: { any: vim, dnf: vim-enhanced, winget: vim.vim }, url: "https://www.vim.org/download.php" }
  vi: { packages: { any: vim, dnf: vim-minimal, pacman: vi, winget: "" } }
