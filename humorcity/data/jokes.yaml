format: 1
name: Our own jokes
note: A stand-in of our own writing. The printed game has other jokes.
# Saved games name these ids. Reword a joke freely, but never give its id to another.
jokes:
  # The Burbs
  - id: green-mower
    neighbourhood: green
    question: Why does the lawn never finish a sentence when the mower is about?
    punch-line: It keeps getting cut short.
    also: [Cut short, It gets cut off]
  - id: green-gardener
    neighbourhood: green
    question: Why won't the gardener give a straight answer about the bushes?
    punch-line: He's hedging.
    also: [Hedging, He hedges]
  - id: green-boundary
    neighbourhood: green
    question: Why won't our cat take sides in the row with next door?
    punch-line: She's sitting on the fence.
    also: [On the fence, Sitting on the fence]
  - id: green-gnome
    neighbourhood: green
    question: What did the little garden statue feel on his first night away?
    punch-line: Gnomesick.
    also: [Gnomesickness]
  - id: green-sausages
    neighbourhood: green
    question: How did Dad get the sausages to confess?
    punch-line: He grilled them.
    also: [Grilled them, A grilling]
  - id: green-firms
    neighbourhood: green
    question: What broke out when two mowing firms wanted the same street?
    punch-line: A turf war.
  - id: green-cul-de-sac
    neighbourhood: green
    question: Why did the postman give up his job in the cul-de-sac?
    punch-line: It was a dead-end job.
    also: [A dead end, A dead-end job]
  - id: green-gutter
    neighbourhood: green
    question: How did the gutter feel after working all through the storm?
    punch-line: Drained.
  - id: green-greenhouse
    neighbourhood: green
    question: What did the spy in the greenhouse turn out to be?
    punch-line: A plant.
  - id: green-driveway
    neighbourhood: green
    question: Why did the jury believe the driveway?
    punch-line: It had concrete evidence.
    also: [Concrete evidence, Concrete proof]
  - id: green-leaves
    neighbourhood: green
    question: How much does the girl who clears our leaves earn?
    punch-line: She's raking it in.
    also: [Raking it in, She rakes it in]
  - id: green-compost
    neighbourhood: green
    question: What became of the compost heap that was given everything it asked for?
    punch-line: It was spoilt rotten.
    also: [Spoilt rotten, Spoiled rotten, It was spoiled rotten]
  - id: green-shirt
    neighbourhood: green
    question: Why did the shirt feel betrayed on washing day?
    punch-line: It was hung out to dry.
    also: [Hung out to dry]
  - id: green-secrets
    neighbourhood: green
    question: Who keeps passing our lawn's secrets to next door?
    punch-line: A mole.
  - id: green-bookcase
    neighbourhood: green
    question: What did Mum do with her plan to build a bookcase?
    punch-line: She shelved it.
    also: [Shelved it]
  - id: green-campaign
    neighbourhood: green
    question: Where did the campaign to save the lawn begin?
    punch-line: At the grass roots.
    also: [The grass roots]
  - id: green-oak
    neighbourhood: green
    question: The cat was in the oak. Why did the police dog never find her?
    punch-line: He was barking up the wrong tree.
    also: [Barking up the wrong tree, Wrong tree]
  - id: green-gate
    neighbourhood: green
    question: Why has the garden gate been behaving so oddly?
    punch-line: It's come unhinged.
    also: [Unhinged, It's off its hinges]
  - id: green-allotment
    neighbourhood: green
    question: What happened to the novelist who forgot where her vegetable patch was?
    punch-line: She lost the plot.
    also: [Lost the plot]
  - id: green-wallpaper
    neighbourhood: green
    question: Why are the police so interested in our new wallpaper?
    punch-line: They suspect a cover-up.
    also: [A cover-up]
  - id: green-sprinkler
    neighbourhood: green
    question: Why was the sprinkler's angry letter so mild in the end?
    punch-line: It was watered down.
    also: [Watered down]
  - id: green-roses
    neighbourhood: green
    question: What is going on between the two young roses at number twelve?
    punch-line: A budding romance.
    also: [A blossoming romance]

  # Punchline Plaza
  - id: blue-chair
    neighbourhood: blue
    question: Why did the comedian send back the chair?
    punch-line: She only does stand-up.
    also: [Stand-up, She's a stand-up]
  - id: blue-marathon
    neighbourhood: blue
    question: What do you call a joke that enters the marathon every year?
    punch-line: A running gag.
    also: [A running joke]
  - id: blue-demolition
    neighbourhood: blue
    question: How did the demolition crew do at comedy night?
    punch-line: They brought the house down.
    also: [Brought the house down, They brought down the house]
  - id: blue-burglar
    neighbourhood: blue
    question: How did the burglar do in her first play?
    punch-line: She stole the show.
    also: [Stole the show, She stole the scene]
  - id: blue-mime
    neighbourhood: blue
    question: What did the mime become when he bought half of the café?
    punch-line: A silent partner.
  - id: blue-lighting
    neighbourhood: blue
    question: What kind of reviews does the theatre's lighting crew get?
    punch-line: Glowing ones.
    also: [Glowing, Glowing reviews]
  - id: blue-puppet
    neighbourhood: blue
    question: How did the puppet's nephew get a part in the show?
    punch-line: Someone pulled strings.
    also: [Pulled strings, He pulled some strings]
  - id: blue-baker
    neighbourhood: blue
    question: Which part does the baker always get in the town play?
    punch-line: The leading roll.
    also: [The leading role, The lead roll, The starring roll]
  - id: blue-umbrella
    neighbourhood: blue
    question: What sort of humour do they like in the umbrella shop?
    punch-line: Dry.
    also: [Dry humour]
  - id: blue-fountain
    neighbourhood: blue
    question: What did the fountain do when it met its favourite film star?
    punch-line: It gushed.
    also: [Gushed]
  - id: blue-door
    neighbourhood: blue
    question: Why did the meeting in the revolving door take all day?
    punch-line: They kept going round in circles.
    also: [Going round in circles, It went round in circles]
  - id: blue-juggler
    neighbourhood: blue
    question: Why can't the juggler tell you her plans yet?
    punch-line: Everything's up in the air.
    also: [Up in the air]
  - id: blue-ventriloquist
    neighbourhood: blue
    question: What does the ventriloquist call a practice lap of the Plaza?
    punch-line: A dummy run.
  - id: blue-gown
    neighbourhood: blue
    question: What does a ball gown go to on the night before the show?
    punch-line: The dress rehearsal.
  - id: blue-glazier
    neighbourhood: blue
    question: What does the glazier do in town on her day off?
    punch-line: Window shopping.
  - id: blue-locksmith
    neighbourhood: blue
    question: Which speech did the singing locksmith give at the conference?
    punch-line: The keynote.
    also: [The keynote speech]
  - id: blue-pancake
    neighbourhood: blue
    question: How did the pancake's comedy act go?
    punch-line: It fell flat.
    also: [Fell flat, Flat]
  - id: blue-publicist
    neighbourhood: blue
    question: Why does the Plaza's brass player do without a publicist?
    punch-line: She blows her own trumpet.
    also: [Blows her own trumpet, She toots her own horn, She blows her own horn]
  - id: blue-sink
    neighbourhood: blue
    question: What kind of joke also unblocks your sink?
    punch-line: A practical joke.
    also: [Practical, A practical one]
  - id: blue-drapes
    neighbourhood: blue
    question: What do you get when the theatre's drapes ring you up?
    punch-line: A curtain call.
  - id: blue-staircase
    neighbourhood: blue
    question: What happened to the quarrel on the moving staircase?
    punch-line: It escalated.
    also: [Escalated, It escalated quickly]
  - id: blue-ants
    neighbourhood: blue
    question: What do the ants make at the Plaza's parties?
    punch-line: Small talk.

  # Richie Pig Acres
  - id: purple-hen
    neighbourhood: purple
    question: What is the richest hen in the Acres going to retire on?
    punch-line: Her nest egg.
    also: [A nest egg]
  - id: purple-stage
    neighbourhood: purple
    question: Why will nobody share a stage with Richie Pig?
    punch-line: He hogs the limelight.
    also: [He hogs the spotlight, He hogs it]
  - id: purple-farm
    neighbourhood: purple
    question: Which animal on Richie Pig's farm earns the most?
    punch-line: The cash cow.
  - id: purple-mud
    neighbourhood: purple
    question: How well off is Richie Pig after his mud bath?
    punch-line: Filthy rich.
  - id: purple-pool
    neighbourhood: purple
    question: What does the banker call her swimming pool?
    punch-line: A liquid asset.
  - id: purple-orchard
    neighbourhood: purple
    question: What did the duchess come into when a gale blew through her orchard?
    punch-line: A windfall.
  - id: purple-chauffeur
    neighbourhood: purple
    question: What made the chauffeur such a success in life?
    punch-line: Plenty of drive.
    also: [Drive, He was driven]
  - id: purple-pie
    neighbourhood: purple
    question: Which part of society does the duchess's pie belong to?
    punch-line: The upper crust.
  - id: purple-mouse
    neighbourhood: purple
    question: What did the wealthy mouse leave to her children?
    punch-line: A small fortune.
  - id: purple-giraffes
    neighbourhood: purple
    question: What kind of company do the giraffes in the Acres keep?
    punch-line: High society.
  - id: purple-midas
    neighbourhood: purple
    question: What did King Midas give his butler on his last day at work?
    punch-line: A golden handshake.
  - id: purple-dummy
    neighbourhood: purple
    question: What did the shop dummy pay for its mansion?
    punch-line: An arm and a leg.
  - id: purple-limousine
    neighbourhood: purple
    question: How does Richie Pig get about while his limousine is being washed?
    punch-line: By piggyback.
    also: [Piggyback]
  - id: purple-dinosaur
    neighbourhood: purple
    question: Where does the dinosaur next door get his wealth from?
    punch-line: Old money.
  - id: purple-necklace
    neighbourhood: purple
    question: What do you get if you ask the duchess's necklace for advice?
    punch-line: Pearls of wisdom.
  - id: purple-cloud
    neighbourhood: purple
    question: What did the tailor sew into the millionaire cloud's coat?
    punch-line: A silver lining.
  - id: purple-dragon
    neighbourhood: purple
    question: Why does the dragon next door sneeze on his banknotes?
    punch-line: He has money to burn.
    also: [Money to burn]
  - id: purple-jet
    neighbourhood: purple
    question: Why did everyone have to keep their promises when Richie Pig bought a jet?
    punch-line: Pigs could fly.
    also: [Pigs fly, Pigs might fly, A pig flew]
  - id: purple-herbs
    neighbourhood: purple
    question: How much did the countess make from her herb garden?
    punch-line: A mint.
    also: [She made a mint]
  - id: purple-camel
    neighbourhood: purple
    question: How does the wealthy camel like to be paid?
    punch-line: In a lump sum.
    also: [A lump sum, A hump sum, In a hump sum]
  - id: purple-lord
    neighbourhood: purple
    question: What does a polite lord with three fine country houses have?
    punch-line: Good manors.
    also: [Good manners, Manors]
  - id: purple-chandelier
    neighbourhood: purple
    question: Why is the chandelier invited to every party?
    punch-line: It lights up the room.
    also: [Lights up the room]

  # The Slums
  - id: red-savings
    neighbourhood: red
    question: Where do the alley cats keep the money that they share?
    punch-line: In the kitty.
    also: [The kitty]
  - id: red-bowling
    neighbourhood: red
    question: Why did the stray cat take to bowling at once?
    punch-line: It was right up his alley.
    also: [Right up his alley, Up his alley]
  - id: red-race
    neighbourhood: red
    question: By how much did the tabby win the rooftop race?
    punch-line: By a whisker.
    also: [A whisker]
  - id: red-surprise
    neighbourhood: red
    question: The tabby was hiding in the shopping. How was the surprise spoilt?
    punch-line: Someone let the cat out of the bag.
    also: [The cat was out of the bag, Let the cat out of the bag]
  - id: red-dustbins
    neighbourhood: red
    question: What do two dustbins do before their big match?
    punch-line: Trash talk.
    also: [Talk trash, Talk rubbish]
  - id: red-jeans
    neighbourhood: red
    question: How did the old jeans and the sewing box end their quarrel?
    punch-line: They patched things up.
    also: [Patched it up, They patched it up]
  - id: red-cobbler
    neighbourhood: red
    question: How does the thrifty cobbler run her shop?
    punch-line: On a shoestring.
    also: [A shoestring, A shoestring budget]
  - id: red-biscuits
    neighbourhood: red
    question: How does the thrifty baker turn square biscuits into round ones?
    punch-line: By cutting corners.
    also: [Cutting corners, She cuts corners]
  - id: red-crab
    neighbourhood: red
    question: What does a thrifty crab do all day?
    punch-line: Pinches pennies.
    also: [Penny-pinching, Pinch pennies]
  - id: red-umbrella
    neighbourhood: red
    question: What is the second-hand umbrella saving up for?
    punch-line: A rainy day.
  - id: red-string
    neighbourhood: red
    question: Why does thrifty Gran knot all her bits of string together?
    punch-line: To make ends meet.
    also: [Make ends meet]
  - id: red-rodent
    neighbourhood: red
    question: Why did the alley's fastest rodent move to the country?
    punch-line: He was tired of the rat race.
    also: [The rat race, To quit the rat race]
  - id: red-compost
    neighbourhood: red
    question: How much of a bargain is the potting soil at the jumble sale?
    punch-line: Dirt cheap.
  - id: red-insurance
    neighbourhood: red
    question: How many life insurance policies does an alley cat need?
    punch-line: Nine.
    also: [Nine policies, Nine lives]
  - id: red-raccoon
    neighbourhood: red
    question: What did the raccoon write in his five-star review of dinner?
    punch-line: Absolute rubbish!
    also: [Rubbish, Garbage, Trash]
  - id: red-bag
    neighbourhood: red
    question: How did the bin bag's romance end?
    punch-line: It got dumped.
    also: [Dumped]
  - id: red-canary
    neighbourhood: red
    question: What did the canary pay for her second-hand swing?
    punch-line: She got it for a song.
    also: [A song, It went for a song]
  - id: red-glove
    neighbourhood: red
    question: What did the glove call from the top shelf of the charity shop?
    punch-line: Hand me down!
  - id: red-dog
    neighbourhood: red
    question: Why hasn't the dog said a word since he argued with the tabby?
    punch-line: The cat got his tongue.
    also: [Cat's got his tongue]
  - id: red-job
    neighbourhood: red
    question: Why wasn't the alley cat worried when the firm dropped her?
    punch-line: She always lands on her feet.
    also: [Lands on her feet, Cats land on their feet]
  - id: red-coat
    neighbourhood: red
    question: Why did the police ask Gran about the coat that she got for a penny?
    punch-line: It was a steal.
    also: [A steal]
  - id: red-jumper
    neighbourhood: red
    question: What does the oldest jumper in the charity shop love to tell?
    punch-line: A good yarn.
    also: [A yarn]

  # Wisecrack Wharf
  - id: orange-party
    neighbourhood: orange
    question: The sailor only meant to throw a small party. What happened?
    punch-line: He went overboard.
    also: [Overboard, Went overboard]
  - id: orange-news
    neighbourhood: orange
    question: What job did the heaviest thing on the boat get in television?
    punch-line: News anchor.
    also: [Anchor, Anchorman]
  - id: orange-lamp
    neighbourhood: orange
    question: What sort of chores are done in the tall striped tower on the rocks?
    punch-line: Light housekeeping.
    also: [Light housework]
  - id: orange-offer
    neighbourhood: orange
    question: Why didn't the fisherman trust the offer of a free net?
    punch-line: There had to be a catch.
    also: [A catch, There's always a catch]
  - id: orange-hermit
    neighbourhood: orange
    question: What did drama club do for the shy hermit crab?
    punch-line: It brought him out of his shell.
    also: [He came out of his shell, Out of his shell]
  - id: orange-shellfish
    neighbourhood: orange
    question: What did the shellfish do when the harbour police questioned it?
    punch-line: It clammed up.
    also: [Clammed up]
  - id: orange-detective
    neighbourhood: orange
    question: Which fish keeps sending the harbour detective the wrong way?
    punch-line: The red herring.
  - id: orange-trawler
    neighbourhood: orange
    question: What is the trawler captain so good at, at business lunches?
    punch-line: Networking.
  - id: orange-barnacle
    neighbourhood: orange
    question: Why did the boat break up with the barnacle?
    punch-line: It was too clingy.
    also: [Too clingy, Clingy]
  - id: orange-ropes
    neighbourhood: orange
    question: What did the two mooring ropes do after their long engagement?
    punch-line: They tied the knot.
    also: [Tied the knot, Got hitched]
  - id: orange-canal
    neighbourhood: orange
    question: Why does everyone think that the canal boat is rude?
    punch-line: It barges in.
    also: [Barges in, It keeps barging in]
  - id: orange-ferry
    neighbourhood: orange
    question: How did the harbour master punish the ferry for being late to work?
    punch-line: She docked its pay.
    also: [Docked its pay, Docked its wages]
  - id: orange-back
    neighbourhood: orange
    question: What kind of telling-off do you get at the back of the boat?
    punch-line: A stern one.
    also: [Stern]
  - id: orange-hat
    neighbourhood: orange
    question: What is the angler fishing for in her smart new hat?
    punch-line: Compliments.
  - id: orange-crab
    neighbourhood: orange
    question: How does the Mayor's crab deal with awkward questions?
    punch-line: It sidesteps them.
    also: [Sidesteps, Sideways]
  - id: orange-yacht
    neighbourhood: orange
    question: How did the yacht get on in its exams?
    punch-line: It sailed through.
    also: [Sailed through, Plain sailing]
  - id: orange-eel
    neighbourhood: orange
    question: Which pages of the paper does the electric eel read first?
    punch-line: Current affairs.
    also: [Current events]
  - id: orange-boats
    neighbourhood: orange
    question: What do two little towing boats play when they fall out?
    punch-line: Tug of war.
  - id: orange-jellyfish
    neighbourhood: orange
    question: How did Inspector Jellyfish catch the smugglers?
    punch-line: With a sting operation.
    also: [A sting, A sting operation]
  - id: orange-cook
    neighbourhood: orange
    question: Why did the chip shop's cook have no time for the sardine?
    punch-line: She had bigger fish to fry.
    also: [Bigger fish to fry]
  - id: orange-flatfish
    neighbourhood: orange
    question: How did the flatfish do in its job interview?
    punch-line: It floundered.
    also: [Floundered]
  - id: orange-speedboat
    neighbourhood: orange
    question: Why is the speedboat so unpopular at the harbour office?
    punch-line: It's always making waves.
    also: [Making waves, It makes waves]

  # The highway
  - id: highway-keeper
    neighbourhood: highway
    question: Why does the man in the booth on the bridge look so worn out?
    punch-line: The job has taken its toll.
    also: [It takes its toll, It took its toll]
  - id: highway-tyre
    neighbourhood: highway
    question: How did the tyre feel after losing an argument with a nail?
    punch-line: Deflated.
    also: [Let down, Flat]
  - id: highway-sat-nav
    neighbourhood: highway
    question: Why did the broken sat-nav see a careers adviser?
    punch-line: It lacked direction.
    also: [It had no direction, No direction, It needed direction]
  - id: highway-cry
    neighbourhood: highway
    question: Why is the highway no comfort to cry on?
    punch-line: It has a hard shoulder.
    also: [A hard shoulder]
  - id: highway-picnic
    neighbourhood: highway
    question: The picnickers had packed only knives. What did they look out for?
    punch-line: A fork in the road.
    also: [A fork]
  - id: highway-circle
    neighbourhood: highway
    question: How does a traffic circle explain things?
    punch-line: In a roundabout way.
    also: [A roundabout way, Roundabout]
  - id: highway-grandad
    neighbourhood: highway
    question: Which road does Grandad take whenever he opens the photo album?
    punch-line: Memory lane.
    also: [Down memory lane]
  - id: highway-passengers
    neighbourhood: highway
    question: What does the winding road do to nervous passengers?
    punch-line: It drives them round the bend.
    also: [Round the bend, Around the bend]
  - id: highway-mirror
    neighbourhood: highway
    question: Why is the little mirror in the windscreen writing its memoirs?
    punch-line: It loves looking back.
    also: [Looking back, It likes to reflect]
  - id: highway-wipers
    neighbourhood: highway
    question: How did the argument between the windscreen wipers go?
    punch-line: Back and forth.
    also: [To and fro]
  - id: highway-tow-truck
    neighbourhood: highway
    question: Why can the tow truck get a table at any restaurant?
    punch-line: It has a lot of pull.
    also: [Pull, It has pull]
  - id: highway-painter
    neighbourhood: highway
    question: What kind of music does the woman who paints the white lines like?
    punch-line: Middle of the road.
  - id: highway-hairdresser
    neighbourhood: highway
    question: Which bend does the hairdresser like best?
    punch-line: The hairpin.
    also: [The hairpin bend]
  - id: highway-belt
    neighbourhood: highway
    question: Why did the seat belt and the buckle become friends so fast?
    punch-line: They just clicked.
    also: [They clicked, Clicked]
  - id: highway-steamroller
    neighbourhood: highway
    question: How does the steamroller charge for its work?
    punch-line: A flat rate.
    also: [A flat fee]
  - id: highway-springs
    neighbourhood: highway
    question: Why does bad news never startle a well-sprung car?
    punch-line: It has shock absorbers.
    also: [Shock absorbers]
  - id: highway-boot
    neighbourhood: highway
    question: When does the wheel in the boot get on with its hobbies?
    punch-line: In its spare time.
    also: [Spare time]
  - id: highway-boxer
    neighbourhood: highway
    question: What is the first thing that a boxer does on a driving holiday?
    punch-line: Hits the road.
    also: [Hit the road, He hits the road]
  - id: highway-summit
    neighbourhood: highway
    question: Why was the road so gloomy at the top of the mountain?
    punch-line: It was all downhill from there.
    also: [All downhill, All downhill from here]
  - id: highway-optician
    neighbourhood: highway
    question: What did the optician say I had, after years of driving under the mountain?
    punch-line: Tunnel vision.
  - id: highway-taxi
    neighbourhood: highway
    question: Why does the keenest taxi driver always end up well past your house?
    punch-line: She goes the extra mile.
    also: [The extra mile]
  - id: highway-gearstick
    neighbourhood: highway
    question: Why won't the gearstick take sides while we wait at the lights?
    punch-line: It's in neutral.
    also: [Neutral, It's neutral]
