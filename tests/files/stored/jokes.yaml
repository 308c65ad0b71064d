format: 1
name: Family night
jokes:
  - {neighbourhood: The Burbs, question: "What did the spy in the greenhouse turn out to be?", punch-line: A plant.}
  - id: roller
    neighbourhood: highway
    question: How does the steamroller charge for its work?
    punch-line: A flat rate.
    also: [A flat fee, Flat fees]
