# The paths that rules mean by `@name`. Write them in lower case, with `_` for a space.
homes: /home/* /users/* /root /var/root ?:/users/* /mnt/?/users/* /c/users/*
places:
  system:
    with_contents: true
    paths: >-
      / /bin /boot /boot/efi /boot/grub /dev /etc /lib /lib32 /lib64 /opt /proc /run /sbin /srv /sys /usr /var /snap /nix /mnt /media
      /usr/bin /usr/sbin /usr/lib /usr/lib64 /usr/libexec /usr/share /usr/include /usr/local /var/lib /lib/modules /nix/store
      /system /system/library /library /applications /volumes /private /private/etc /private/var /mnt/? /c
      ?: ?:/windows ?:/windows/system32 ?:/windows/syswow64 ?:/program_files ?:/program_files_(x86) ?:/programdata
      /windows /windows/system32 /mnt/?/windows /c/windows hklm: hklm:/software hklm:/system hkcu: hkcu:/software
  home: &home
    with_contents: true
    above_home: true
    paths: "~ /home /users ?:/users /mnt/?/users"
    except: /tmp /var/tmp /private/tmp
  all-of-home: { <<: *home, at_every_depth: true }
  system-file:
    paths: >-
      /etc/** /boot/** /bin/** /sbin/** /lib/** /lib64/** /usr/bin/** /usr/sbin/** /usr/lib/** /usr/lib64/** /usr/share/** /var/lib/**
      /var/log/** /var/spool/** /proc/sys/** /sys/** /system/** /library/** /private/etc/** ?:/windows/** ?:/program_files/** hklm:/**
    except: ?:/windows/temp/**
  accounts:
    paths: /etc/passwd /etc/shadow /etc/group /etc/sudoers /etc/fstab
  disk:
    paths: >-
      /dev/sd* /dev/hd[a-z]* /dev/vd[a-z]* /dev/xvd* /dev/nvme* /dev/mmcblk* /dev/disk* /dev/rdisk* /dev/disk/** /dev/md* /dev/dm-*
      /dev/mapper/* /dev/vg*/* /dev/ada* /dev/da[0-9]* /dev/mtd* /dev/nbd* /dev/root /dev/mem /dev/kmem /dev/port /physicaldrive*
  # Any device that could be a disk.
  device:
    paths: /dev/** /physicaldrive*
    except: /dev/shm/** /dev/null /dev/zero /dev/std* /dev/fd/**
  kernel-trigger:
    paths: /proc/sysrq-trigger
  history:
    paths: >-
      ~/.bash_history ~/.zsh_history ~/.zhistory ~/.history ~/.sh_history ~/.ash_history ~/.local/share/fish/fish_history
      ~/appdata/roaming/microsoft/windows/powershell/psreadline/** ~/.local/share/powershell/psreadline/**
  # Keys and settings that exist nowhere else.
  personal:
    paths: >-
      ~/.ssh/** ~/.gnupg/** ~/.aws/** ~/.kube/config ~/.docker/config.json ~/.netrc ~/.npmrc ~/.gitconfig ~/.bashrc ~/.bash_profile
      ~/.profile ~/.zshrc ~/.zprofile ~/.zshenv ~/.vimrc ~/.config/fish/config.fish ~/.password-store/** ~/documents/powershell/*profile.ps1
  miyagi:
    paths: ~/.miyagi/** $MIYAGI_HOME $MIYAGI_HOME/*/**
    except: ~/.miyagi/practice/** $MIYAGI_HOME/practice/**
  repository:
    paths: "**/.git **/.git/head **/.git/index **/.git/config **/.git/objects/** **/.git/refs/**"
  database:
    paths: "**/*.db **/*.sqlite **/*.sqlite3 **/*.tfstate"
  void:
    paths: /dev/null /dev/zero /dev/random /dev/urandom
  unanchored:
    unanchored: true
  unknown:
    unknown: true
  picked:
    picked: true
