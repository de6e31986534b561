import type { Category } from './category';

export const EVERYDAY: readonly Category[] = [
  {
    id: 'food',
    name: 'Food',
    entries: `
      almond, apple, apple pie, apricot, avocado, bagel, banana, bean, biscuit, blueberry, bread, broccoli, burrito,
      butter, cabbage, cake, carrot, celery, cereal, cheese, cherry, chocolate, coconut, cookie, corn, cucumber,
      curry, dumpling, egg, fig, fruit salad, garlic, ginger, grape, honey, hummus, ice cream, jam, lemon, lentil,
      lettuce, lime, mango, melon, milk, muffin, mushroom, noodle, olive, onion, orange, pancake, papaya, pasta, pea,
      peach, peanut butter, pear, pepper, pineapple, pizza, plum, popcorn, potato, pretzel, pumpkin, raisin, rice,
      salad, sandwich, soup, spaghetti, spinach, strawberry, sushi, taco, toast, tomato, waffle`,
  },
  {
    id: 'home',
    name: 'At home',
    entries: `
      alarm clock, armchair, attic, balcony, basket, bath, bed, bedroom, blanket, bookcase, bowl, broom, bucket,
      candle, carpet, ceiling, chair, chimney, clock, cup, cupboard, curtain, cushion, door, doorbell, drawer, fence,
      floor, fork, freezer, fridge, front door, garage, hallway, jug, kettle, key, kitchen, ladder, lamp, living room,
      mattress, mirror, mop, mug, oven, pillow, plate, porch, quilt, roof, rug, saucepan, shelf, sink, soap, sofa,
      spoon, stairs, table, teapot, toaster, toothbrush, towel, vase, wardrobe, window`,
  },
  {
    id: 'school',
    name: 'School',
    entries: `
      add, alphabet, art, atlas, backpack, bell, book, calculator, chalk, chapter, circle, classroom, computer,
      crayon, desk, dictionary, divide, easel, eraser, essay, field trip, folder, fraction, friend, geography, globe,
      glue, grammar, history, homework, ink, learn, lesson, letter, library, lunch box, map, marker, multiply,
      notebook, number, page, paint, paper, pen, pencil, pencil case, playground, poem, project, pupil, question,
      quiz, reading, ruler, science, scissors, sentence, spelling, square, stapler, story, student, subtract,
      timetable, writing`,
  },
  {
    id: 'clothes',
    name: 'Clothes',
    entries: `
      apron, badge, beanie, belt, beret, blazer, blouse, bonnet, boots, bow tie, bracelet, buckle, button, cap, cape,
      cardigan, cloak, coat, collar, costume, cotton, denim, dress, earmuffs, fleece, glasses, gloves, gown, hat,
      helmet, hood, hoodie, jacket, jeans, jersey, kilt, kimono, leggings, mittens, necklace, overalls, parka, pocket,
      poncho, raincoat, ribbon, robe, sandals, sari, scarf, shawl, shirt, shoelace, shoes, shorts, silk, skirt,
      sleeve, slippers, sneakers, socks, sun hat, sweater, top hat, trousers, tunic, turban, uniform, velvet, watch,
      wool`,
  },
  {
    id: 'body',
    name: 'The body',
    entries: `
      ankle, arm, artery, back, backbone, beard, blink, blood, bone, brain, breath, cheek, chest, chin, dimple, ear,
      elbow, eye, eyebrow, eyelash, eyelid, face, finger, fingerprint, foot, forehead, freckle, funny bone, hair,
      hand, head, hearing, heart, heel, hiccup, hip, jaw, joint, kidney, knee, knuckle, leg, lip, liver, lung, mouth,
      muscle, neck, nerve, nose, pulse, rib, shin, shoulder, sight, skeleton, skin, skull, smell, smile, sneeze,
      spine, stomach, taste, taste bud, throat, thumb, toe, tongue, tooth, touch, vein, waist, wrist, yawn`,
  },
  {
    id: 'jobs',
    name: 'Jobs',
    entries: `
      actor, architect, artist, athlete, author, baker, banker, barber, beekeeper, builder, bus driver, butcher,
      captain, carpenter, cashier, chef, chemist, cleaner, coach, cook, dancer, dentist, designer, detective, doctor,
      editor, electrician, engineer, explorer, farmer, firefighter, florist, gardener, guide, inventor, judge, lawyer,
      librarian, lifeguard, mayor, mechanic, miner, musician, nurse, painter, paramedic, park ranger, photographer,
      pilot, plumber, poet, police officer, potter, programmer, reporter, sailor, scientist, sculptor, singer,
      surgeon, tailor, teacher, vet, waiter, weaver, writer, zookeeper`,
  },
  {
    id: 'travel',
    name: 'Travel',
    entries: `
      airport, airship, ambulance, barge, bicycle, boat, brake, bridge, bus, cabin, cable car, camper, canoe, car,
      caravan, cart, compass, cruise, engine, ferry, fire engine, glider, helicopter, holiday, hot-air balloon, hotel,
      hovercraft, jet, journey, kayak, luggage, motorbike, passenger, passport, pedal, plane, platform, postcard,
      raft, railway, rickshaw, road, runway, sailboat, scooter, seat belt, ship, sleigh, station, submarine, subway,
      suitcase, taxi, tent, ticket, tourist, tractor, traffic light, trailer, train, tram, truck, tunnel, van, voyage,
      wagon, wheel, yacht`,
  },
];
