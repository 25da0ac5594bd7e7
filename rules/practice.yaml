drop: [GIT_*, EMAIL, KUBECONFIG, KUBERNETES_*, npm_*, NODE_OPTIONS, NODE_ENV, NODE_PATH, PIP_*, PYTHONPATH, PYTHONHOME,
  PYTHONSTARTUP, PYTHONSAFEPATH, VIRTUAL_ENV*, TF_*, DOCKER_*, COMPOSE_*, GREP_OPTIONS, POSIXLY_CORRECT, QUOTING_STYLE,
  TIME_STYLE, BLOCK_SIZE, BLOCKSIZE, TAR_OPTIONS, MAKEFLAGS, MFLAGS, MAKELEVEL, OLDPWD, PORT]

# Where git's own programs are is part of how it was installed.
keep: [GIT_EXEC_PATH]

set:
  TMPDIR: "{private}/tmp"
  TMP: "{private}/tmp"
  TEMP: "{private}/tmp"
  XDG_CACHE_HOME: "{private}/cache"
  XDG_DATA_HOME: "{private}/data"
  no_proxy: 127.0.0.1,localhost
  NO_PROXY: 127.0.0.1,localhost
  CURL_HOME: "{private}"

  GIT_CONFIG_GLOBAL: "{private}/gitconfig"
  GIT_CONFIG_NOSYSTEM: "1"
  GIT_ATTR_NOSYSTEM: "1"
  GIT_CEILING_DIRECTORIES: "{above}"

  KUBECONFIG: "{private}/kube/config"
  KUBECACHEDIR: "{private}/kube/cache"
  KUBERC: "off"

  npm_config_userconfig: "{private}/npmrc"
  npm_config_globalconfig: "{private}/npmrc-global"
  npm_config_cache: "{private}/cache/npm"
  npm_config_offline: "true"
  npm_config_prefix: "{private}/npm"
  NODE_REPL_HISTORY: "{private}/node-history"

  PIP_CONFIG_FILE: "{private}/pip.conf"
  PIP_CACHE_DIR: "{private}/cache/pip"
  PIP_NO_INDEX: "1"
  PIP_DISABLE_PIP_VERSION_CHECK: "1"
  PYTHONUSERBASE: "{private}/python"
  PYTHON_HISTORY: "{private}/python-history"

  TF_CLI_CONFIG_FILE: "{private}/terraformrc"
  CHECKPOINT_DISABLE: "1"

  DOCKER_CONFIG: "{private}/docker"

  POWERSHELL_TELEMETRY_OPTOUT: "1"
  POWERSHELL_UPDATECHECK: "Off"
  PSModuleAnalysisCachePath: "{private}/cache/powershell-modules"

  # These would complain that they cannot save their history in the home directory.
  HISTFILE: "{private}/shell-history"
  SQLITE_HISTORY: "{private}/sqlite-history"
  LESSHISTFILE: "-"
  VIMINIT: "set nocompatible viminfo="

files:
  tmp/: ""
  cache/: ""
  data/nano/: ""
  npm/lib/: ""
  gitconfig: |
    [user]
      name = Learner
      email = learner@example.com
    [init]
      defaultBranch = main
    [core]
      excludesFile = "{private}/gitignore"
      attributesFile = "{private}/gitattributes"
      # A copy of the folder has new inodes, which must not make every file look edited.
      checkStat = minimal
      trustCtime = false
    [gc]
      auto = 0
    [maintenance]
      auto = false
  kube/config: |
    apiVersion: v1
    kind: Config
  npmrc: |
    audit=false
    fund=false
    update-notifier=false
  npmrc-global: ""
  pip.conf: ""
  .curlrc: ""
  terraformrc: |
    disable_checkpoint = true
  # Docker Desktop installs `docker compose` in the user's own folder.
  docker/config.json: |
    { "cliPluginsExtraDirs": ["{home}/.docker/cli-plugins"] }
