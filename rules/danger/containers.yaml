# Docker, and the tools that share its commands.
rules:
  - id: docker-volumes
    verdict: destructive
    match:
      - docker volume rm|remove|prune
      - docker compose down|rm -v|--volumes
      - docker system prune --volumes
      - docker system|machine reset|rm
    why: Volumes hold the data that outlives containers, such as databases, and it is gone for good.
    safer: List them with docker volume ls, and copy out what matters first.
    catches:
      - docker volume rm pgdata
      - docker-compose -f a.yaml down -v
      - podman system reset
    spares:
      - docker compose down
      - docker volume ls
      - docker run -v data:/data alpine ls

  - id: docker-remove
    verdict: destructive
    match:
      - docker system|image|container|builder|buildx|network|pod prune
      - docker rm|rmi -f|--force|-v|-a|--all
      - docker container|image|pod|compose rm|remove -f=|--force|-v|-a|--all
      - docker compose down --rmi
      - docker rm|rmi ... @unknown
    why: It removes containers, images or other Docker objects in bulk or by force, with anything stored only in them.
    safer: List them first, and remove the ones that you mean by name.
    catches:
      - docker system prune -a
      - docker rm -f web
      - docker rmi $(docker images -q)
    spares:
      - docker run --rm alpine echo hi
      - docker rm web
      - docker system df

  - id: docker-stop-many
    verdict: destructive
    match:
      - docker stop|kill ... @unknown
      - docker stop|kill -a|--all
    why: It stops every container in a list that you have not seen.
    safer: List them with docker ps, and stop the ones that you mean by name.
    catches:
      - docker stop $(docker ps -q)
    spares:
      - docker stop web

  - id: docker-swarm
    verdict: destructive
    match:
      - docker stack|service|secret|config|node|swarm rm|remove|leave
    why: It takes a service, a node or something that they need out of the swarm.
    safer: Inspect it first, and keep the file that it was made from.
    catches:
      - docker stack rm shop
    spares:
      - docker stack ls
