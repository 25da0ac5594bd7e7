# Package managers and registries.
rules:
  - id: system-packages
    verdict: destructive
    match:
      - apt|dnf|zypper remove|purge|autoremove|autopurge|erase !-s|--simulate|--assumeno
      - apk del
      - dpkg -r|-P|--remove|--purge
      - rpm -e|--erase
      - pacman|yay -R
      - brew|snap|flatpak|port|winget|choco|scoop uninstall|remove|rm
      - nix-collect-garbage -d
      - conda env remove
      - conda remove --all
      - uninstall-module|uninstall-package|remove-appxpackage|uninstall-windowsfeature
    why: It removes installed software, and may take with it whatever depends on it.
    safer: See what would go with it first, with the dry run or the list of dependents that the tool offers.
    catches:
      - sudo apt-get purge -y python3
      - pacman -Rns a
      - brew uninstall --force node
    spares:
      - apt-get -s remove a
      - apt list --installed

  - id: forced-upgrade
    verdict: destructive
    match:
      - npm|pnpm audit fix --force|-f
    why: It changes many installed packages at once, past the limits that kept them working together.
    safer: Commit the lock file, and change one package at a time.
    catches:
      - npm audit fix --force
    spares:
      - npm audit fix
      - npm uninstall left-pad

  - id: uninstall-many
    verdict: destructive
    match:
      - pip uninstall ... @unknown
      - pip uninstall -r
    why: It removes a whole list of packages from whichever Python is active.
    safer: Check which one that is with pip --version, and save the list with pip freeze.
    catches:
      - pip freeze | xargs pip uninstall -y
    spares:
      - pip uninstall -y flask

  - id: system-python
    verdict: destructive
    match:
      - pip --break-system-packages
    why: It changes the packages of the Python that the system's own tools run on.
    safer: Make an environment with python3 -m venv, and use its pip.
    catches:
      - pip install --break-system-packages flask
    spares:
      - pip install flask

  - id: registry-change
    verdict: destructive
    match:
      - npm|pnpm|yarn|cargo|poetry|uv|hatch|pdm|flit publish
      - gem|nuget push
      - dotnet nuget push
      - twine upload
      - mvn ... deploy|release:perform
      - gradle ... publish
    why: It publishes to a registry for everyone, and a version number can seldom be used again.
    safer: Check the name, the version and the files, with a dry run where there is one.
    catches:
      - cargo publish
      - mvn clean deploy
    spares:
      - npm publish --dry-run
      - npm pack

  - id: registry-withdraw
    verdict: destructive
    match:
      - npm|pnpm|yarn unpublish|deprecate
      - npm|pnpm|yarn owner|dist-tag|access|token|team|org rm|remove|revoke|destroy
      - cargo|gem yank !--undo
      - cargo|gem owner -r|--remove
      - dotnet nuget delete
    why: It withdraws a version, or someone's access, from a registry that other people rely on.
    safer: Check the name and the version, and who depends on it.
    catches:
      - npm unpublish app --force
      - cargo yank --version 1.0.0
    spares:
      - npm owner ls app
