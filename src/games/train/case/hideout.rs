//! The five places where the sapphire may be hidden.

table! {
    pub enum Hideout;

    /// How each of the three known thieves would put it in a message.
    pub fn riddles(self) -> [&'static str; 3] {
        Tank => [
            "AUNT IS STAYING WITH A GENTLEMAN IN ARMOUR WHO DREADS HOT WATER",
            "AUNT HAS A DAMP ROOM AND HER LANDLORD IS ON THE MENU",
            "AUNT IS WELL GUARDED BY TEN LEGS AND A PAIR OF PINCERS",
        ],
        Aspidistra => [
            "AUNT HAS PUT DOWN ROOTS AMONG THE ARMCHAIRS",
            "AUNT IS IN THE TUB BUT NOT FOR A BATH",
            "AUNT IS RESTING IN THE SHADE OF THE ONLY GARDEN ABOARD",
        ],
        Crate => [
            "AUNT IS TRAVELLING WITH MATURE FRIENDS WHOM NOBODY WILL SIT NEAR",
            "AUNT IS BOXED IN AND ALL THE MICE ENVY HER",
            "AUNT IS HOLDING HER NOSE AMONG THE LUGGAGE",
        ],
        Cistern => [
            "AUNT IS TAKING THE WATERS AT A GREAT HEIGHT",
            "AUNT IS HIGH BUT FAR FROM DRY",
            "AUNT IS BATHING UNDER THE STARS",
        ],
        Coal => [
            "AUNT IS WITH SIX TONS OF THE DIAMOND'S POOR RELATIONS",
            "AUNT HAS GONE TO A HILL THAT GETS LOWER EVERY MILE",
            "AUNT IS LYING LOW IN BLACK AND WAITING HER TURN AT THE FIRE",
        ],
    }
}

display_as_saved!(Hideout);
