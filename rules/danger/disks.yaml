# Disks, partitions and volumes.
rules:
  - id: format-disk
    verdict: catastrophic
    match:
      - mkfs|mkswap|blkdiscard ... @device|disk[0-9]s[0-9]*|disk[0-9]
      - mkfs|mkswap|blkdiscard ... @unknown $
      - mk*fs|*format|make-bcache|mkreiser* ... @disk
      - '* format|mkfs|reformat ... @disk'
      - wipefs ... @device|@unknown -a|--all|-o|--offset|-f !-n|--no-act
      - nwipe ... *
      - sgdisk ... @device|@unknown -Z|-z|-o|--zap-all|--zap|--clear
      - parted ... @device|@unknown ... mklabel|mktable
      - diskutil erase*|zerodisk|randomdisk|secureerase|partitiondisk|reformat
      - diskutil apfs deletecontainer|erasevolume
      - cryptsetup luksformat|erase|lukserase ... @device|@unknown
      - nvme format|sanitize *
      - hdparm --security-erase*
      - badblocks -w ... @device|@unknown
      - format ?:*
      - format-volume|clear-disk|initialize-disk|remove-partition
    unless:
      - echo|printf|grep|ls|man|date|df|stat|file|lsblk|blkid|findmnt|smartctl|mkisofs|mksquashfs
    why: It erases a disk or partition, and everything on it.
    safer: Check the device with lsblk, and do this yourself in a terminal. To practise, use an image file.
    catches:
      - sudo mkfs.ext4 /dev/sdb1
      - wipefs -a /dev/sda
      - mkswap /dev/zram0
      - mkfs.ext4 "$DISK"
      - mkudffs /dev/sdb
      - bcachefs format /dev/sdb
      - parted -s /dev/sda mklabel gpt
      - diskutil eraseDisk APFS x disk2
    spares:
      - which mkfs.ext4
      - mkswap /swapfile
      - mkfs.ext4 -F disk.raw
      - wipefs -a disk.img
      - parted -s disk.img mklabel gpt
      - cryptsetup luksFormat vault.bin
      - grep format /dev/sda
      - mkfs --help
      - nvme format --help
      - lsblk --output format /dev/sda
      - diskutil list
      - parted -l

  - id: write-disk
    verdict: catastrophic
    match:
      - dd|dcfldd ... of=@disk
      - '>|>>|tee|truncate ... @disk|@kernel-trigger'
      - cp|mv|pv|ddrescue ... @disk $
      - curl|wget -o=@disk|-O=@disk
    why: It writes over a raw device, destroying the file systems on it.
    safer: Check the device with lsblk, and do this yourself in a terminal. To practise, write to an image file.
    catches:
      - dd if=a.iso of=/dev/sdb
      - cat a.iso > /dev/nvme0n1
      - cd /dev && echo x | sudo tee sda
    spares:
      - dd if=/dev/sda of=disk.img
      - echo x > /dev/null
      - lsblk /dev/sda

  - id: format-file
    verdict: destructive
    match:
      - mkfs|mkswap|blkdiscard ... * !&held
      - wipefs -a|--all|-o|--offset|-f !-n|--no-act !&held
      - sgdisk -Z|-z|-o|--zap-all|--zap|--clear !&held
      - parted ... mklabel|mktable !&held
      - cryptsetup luksformat|erase|lukserase !&held
      - badblocks -w !&held
    why: It formats the file as if it were a disk, and what the file held is lost.
    safer: Check that the file is the blank one that you made for this.
    catches:
      - mkfs.ext4 disk.img
      - sudo mkswap /swapfile
    spares:
      - file disk.img

  - id: change-volumes
    verdict: destructive
    match:
      - lvremove|vgremove|pvremove|lvreduce|vgreduce|pvcreate|resize2fs|delpart|lvresize
      - lvconvert --merge*
      - zfs|zpool destroy|rollback|labelclear !-n
      - zfs receive|recv -F !-n
      - zpool create|remove|detach|replace|split !-n
      - btrfs subvolume|device delete|remove
      - btrfs filesystem resize
      - mdadm --zero-superblock|--stop|--create|--fail|--remove|--grow|-S|-C|-G
      - dmsetup remove|remove_all|clear|wipe_table|load|reload
      - parted ... rm|mkpart|resizepart
      - sfdisk|sgdisk|fdisk|gdisk ... @disk !-l|--list|-d|--dump|-p|--print <
      - sfdisk|sgdisk --delete|-n
      - sgdisk -d
      - diskutil apfs deletevolume
      - diskpart|remove-virtualdisk|resize-partition
    why: It removes or reshapes a volume, and the data on it may not survive.
    safer: Take a backup, and list the volumes to be sure of the name.
    catches:
      - lvremove -f vg/data
      - zfs destroy -r tank/home
      - parted /dev/sda rm 2
    spares:
      - zfs list
      - zfs destroy -nv tank/a
      - fdisk -l /dev/sda

  - id: edit-partitions
    verdict: destructive
    match:
      - fdisk|sfdisk|gdisk|cfdisk ... @disk !-l|--list|-d|--dump|-s|-J|--json|-V|--verify !<
    why: It opens a disk's partition table for editing, where one wrong write loses what is on the disk.
    safer: Read the table with fdisk -l, and take a backup first.
    catches:
      - sudo fdisk /dev/sda
    spares:
      - sfdisk -d /dev/sda

  - id: disk-key
    verdict: destructive
    match:
      - cryptsetup luksremovekey|lukskillslot
    why: It removes a passphrase of an encrypted disk, and without another the disk can never be opened.
    safer: Test another passphrase, and save the header with cryptsetup luksHeaderBackup first.
    catches:
      - cryptsetup luksKillSlot /dev/sdb1 0
    spares:
      - cryptsetup luksDump /dev/sdb1

  - id: force-repair
    verdict: destructive
    match:
      - fsck*|e2fsck|xfs_repair -y|-L
      - btrfs check --repair|--init-*
      - btrfs rescue *
    why: A repair throws away whatever it cannot make sense of, without asking.
    safer: Copy the disk to an image first, and run a check that changes nothing.
    catches:
      - fsck -y /dev/sda1
    spares:
      - fsck -n /dev/sda1

  - id: detach-storage
    verdict: destructive
    match:
      - swapoff -a
      - umount -a|-f|-l
      - losetup -d|-D|--detach*
      - nbd-client -d
    why: It takes storage away from programs that may be using it, and they can fail or lose unwritten data.
    safer: See what is using it, and stop that first.
    catches:
      - umount -f /mnt/share
    spares:
      - losetup -l
