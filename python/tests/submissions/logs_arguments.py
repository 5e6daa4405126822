import json


def agent(observation, configuration):
    with open("arguments.jsonl", "a") as log:
        print(json.dumps([observation, configuration], sort_keys=True), file=log)
    column = observation.board.index(0)
    observation.board.clear()
    return column
