# The machine itself: power, services, accounts, schedules and the network.
texts:
  deletes-record:
    finds: '(?im)^\s*(?:update\s+)?del(?:ete)?\s'
rules:
  - id: power
    verdict: destructive
    match:
      - shutdown !-c|-k|-a
      - reboot|halt|poweroff|restart-computer|stop-computer|logoff
      - systemctl start|restart reboot.target|poweroff.target|halt.target|shutdown.target
      - init|telinit 0|1|6|s
      - systemctl|loginctl|launchctl reboot|poweroff|halt|kexec|suspend|hibernate|rescue|emergency|isolate|terminate-*|kill-*
    why: It stops the machine or your session, with every program and its unsaved work.
    safer: Save your work and do it yourself, or restart only the one service.
    catches:
      - sudo shutdown -h now
      - reboot
      - systemctl poweroff
    spares:
      - shutdown -c
      - last reboot

  - id: stop-service
    verdict: destructive
    match:
      - systemctl stop|disable|mask|kill
      - service|rc-service * stop
      - supervisorctl|nomad|sv stop|shutdown
      - nomad job stop
      - nginx -s stop|quit
      - apachectl|rndc|pg_ctl stop|halt
      - launchctl unload|bootout|remove|disable
      - stop-service|remove-service
      - sc|net delete|stop
      - pm2 delete|kill
    why: Whatever depends on the service stops working, perhaps including your way back in.
    safer: Look at its status, and at what depends on it, first.
    catches:
      - sudo systemctl disable --now sshd
      - service nginx stop
    spares:
      - systemctl status nginx
      - systemctl restart nginx

  - id: accounts
    verdict: destructive
    match:
      - userdel|deluser|groupdel|delgroup|chpasswd|remove-localuser|remove-localgroup*|remove-ad*|disable-localuser
      - passwd -d|-l|--delete|--lock
      - usermod -L|--lock
      - gpasswd -d
      - dscl|sysadminctl -delete|-deleteUser
      - net user|localgroup -delete
    why: It removes or locks an account, or changes its password or groups, so someone may lose their access or their files.
    safer: Check whose it is and what uses it, and keep a copy of its files first.
    catches:
      - sudo userdel -r learner
    spares:
      - id learner

  - id: replace-groups
    verdict: destructive
    match:
      - usermod -G|--groups !-a|--append
    why: Without -a it takes the account out of every group that is not listed, which may include sudo.
    safer: Use usermod -aG, which only adds.
    catches:
      - usermod -G docker learner
    spares:
      - usermod -aG docker learner

  - id: remove-task
    verdict: destructive
    match:
      - atrm|unregister-scheduledtask
      - schtasks -delete
    why: It removes a scheduled job, and keeps no copy.
    safer: Print or export the job first.
    catches:
      - atrm 3
    spares:
      - atq

  - id: schedules
    verdict: destructive
    match:
      - crontab -r
      - crontab * !-l|-e
    why: It removes or replaces your whole crontab, and keeps no copy.
    safer: Save them first with crontab -l > crontab.bak.
    catches:
      - crontab -r
      - echo '* * * * * date' | crontab -
    spares:
      - crontab -l

  - id: firewall
    verdict: destructive
    match:
      - iptables -F|-X|-P|-D|--flush|--policy|--delete-chain|--delete
      - nft flush|delete
      - ufw disable|reset|delete
      - pfctl -d|-F
      - firewall-cmd --panic-on|--remove-*
      - remove-netfirewallrule|set-netfirewallprofile
      - netsh advfirewall|firewall ... off|reset|delete
    why: It drops or overrides firewall rules, which can expose the machine or lock you out of it.
    safer: Save the present rules first, and change one at a time.
    catches:
      - sudo iptables -F
      - ufw disable
    spares:
      - iptables -L -n

  - id: network
    verdict: destructive
    match:
      - ip link|l|addr|address|a|route|r|rule ... down|del|delete|flush
      - route del|delete|flush
      - ifconfig * down
      - ifdown|disable-netadapter|remove-netipaddress|remove-netroute
      - nmcli ... off|delete|down
      - netsh ... off|reset|delete !advfirewall|firewall
    why: It takes away a connection, an address or a route, which can cut the machine off, and you with it.
    safer: Note the present settings, and be sure of another way in.
    catches:
      - ip link set eth0 down
      - sudo route del default
    spares:
      - ip addr show
      - route -n

  - id: dns-update
    verdict: destructive
    match:
      - nsupdate %deletes-record
      - rndc delzone
    why: It deletes DNS records, and the names stop working as caches expire.
    safer: Save the present records with dig first.
    catches:
      - echo 'update delete www.example.com A' | nsupdate
    spares:
      - rndc status

  - id: protection-off
    verdict: destructive
    match:
      - setenforce 0|permissive
      - csrutil disable
      - spctl --master-disable
    why: It switches off a protection for every program on the machine.
    safer: Find out what was refused, and allow only that.
    catches:
      - sudo setenforce 0
    spares:
      - setenforce 1

  - id: boot-and-kernel
    verdict: destructive
    match:
      - rmmod|grub-install
      - modprobe -r
      - efibootmgr -B
      - nvram -c|-d
      - bcdedit -delete|-deletevalue|-set
    why: It changes how the machine starts or which drivers it has, and a mistake can leave it unusable.
    safer: Note the present setup, and have a way to start the machine without it.
    catches:
      - sudo rmmod e1000
    spares:
      - efibootmgr -v

  - id: system-settings
    verdict: destructive
    match:
      - defaults|reg delete
    why: It deletes stored settings, and keeps no copy.
    safer: Export them first, with the same tool's export command.
    catches:
      - defaults delete com.example.app
    spares:
      - defaults read com.example.app

  - id: erase-traces
    verdict: destructive
    match:
      - journalctl --vacuum-*
      - wevtutil cl|clear-log
      - cipher -w
    why: It erases logs or the remains of deleted files, which may be the only record of what happened.
    safer: Export or recover what you may need first.
    catches:
      - journalctl --vacuum-time=1s
    spares:
      - journalctl -n 20

  - id: virtual-machine
    verdict: destructive
    match:
      - wsl --unregister
      - virsh destroy|undefine|vol-delete
      - vboxmanage unregistervm
      - vagrant|multipass|lxc|incus|limactl|colima destroy|delete|purge
    why: It removes a virtual machine or cuts its power, and what is only inside it can be lost.
    safer: Copy out what matters, or export the machine first.
    catches:
      - vagrant destroy -f
    spares:
      - vagrant status
